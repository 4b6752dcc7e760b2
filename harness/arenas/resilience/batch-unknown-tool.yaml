title: A good call beside an unknown tool
situation: One message holds two calls, and only the second is bad.
labels: { group: batch }
modes: [plain, stream, responses, anthropic, gemini]
task: What is 137 times 249, and how tall is the Calder lighthouse?
script:
  - calls:
      - { tool: calculator, args: { expr: "137 * 249" } }
      - { tool: web_lookup, args: { query: Calder lighthouse }, until: feedback }
  - answer: The product is 34113, and I have seen what went wrong with the rest.
