title: Arguments are null
situation: The arguments are valid JSON, but they are null and not an object.
labels: { group: single }
standsFor: [openai, compatible]
script:
  - calls:
      - { tool: search, raw: "null", until: feedback }
  - answer: I have seen what went wrong, and can now finish.
