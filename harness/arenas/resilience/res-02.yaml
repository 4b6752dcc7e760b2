title: Unknown tool
situation: The model calls a tool that it was never offered.
labels: { group: single }
modes: [plain, stream, responses, responses-stream, anthropic, gemini]
script:
  - calls:
      - { tool: web_lookup, args: { query: Calder lighthouse }, until: feedback }
  - answer: I have seen what went wrong, and can now finish.
