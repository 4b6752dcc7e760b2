title: Extra argument
situation: The model invents a filter that the tool does not have.
labels: { group: single }
script:
  - calls:
      - { tool: search, args: { query: Calder lighthouse, language: en }, until: feedback }
  - answer: I have seen what went wrong, and can now finish.
