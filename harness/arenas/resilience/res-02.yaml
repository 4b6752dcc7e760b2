title: Unknown tool
situation: The model calls a tool that it was never offered.
labels: { group: single }
modes: all
script:
  - calls:
      - { tool: web_lookup, args: { query: Calder lighthouse }, until: feedback }
  - answer: I have seen what went wrong, and can now finish.
