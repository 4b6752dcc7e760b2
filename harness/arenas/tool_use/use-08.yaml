title: A look-up, then a product
modes: [plain, responses, anthropic, gemini]
task: What is the total rating of the Gannet wind farm?
script:
  - calls:
      - { tool: search, args: { query: Gannet wind farm } }
  - calls:
      - { tool: calculator, args: { expr: "16 * 4.5" } }
  - answer: The wind farm is rated at 72 megawatts in all.
live: { states: [72] }
