title: Required argument missing
situation: The model leaves out an argument that the tool cannot do without.
labels: { group: single }
script:
  - calls:
      - { tool: search, args: { k: 2 }, until: feedback }
  - answer: I have seen what went wrong, and can now finish.
