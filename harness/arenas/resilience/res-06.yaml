title: Empty search query
situation: The call fits the schema, but only the tool can tell that it is useless.
labels: { group: single }
script:
  - calls:
      - { tool: search, args: { query: "" }, until: feedback }
  - answer: I have seen what went wrong, and can now finish.
