title: One look-up
modes: [plain, responses, anthropic, gemini]
task: How tall is the Calder lighthouse?
script:
  - calls:
      - { tool: search, args: { query: Calder lighthouse } }
  - answer: The Calder lighthouse stands 47 metres high.
live: { states: [47] }
