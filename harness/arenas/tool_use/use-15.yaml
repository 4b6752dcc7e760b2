title: Two look-ups, then two sums
modes: [plain, responses, anthropic, gemini]
task: How many puffins breed on Orrin for each square kilometre of it?
script:
  - calls:
      - { tool: search, args: { query: puffin colony, k: 1 } }
  - calls:
      - { tool: search, args: { query: Orrin area, k: 1 } }
  - calls:
      - { tool: calculator, args: { expr: "12600 * 2" } }
  - calls:
      - { tool: calculator, args: { expr: "25200 / 26" } }
  - answer: About 969 puffins breed on each square kilometre.
live: { states: ['\b9(69|70)(?!\d)|\b48[45](\.\d+)? (\w+ ){0,2}pairs'] }
