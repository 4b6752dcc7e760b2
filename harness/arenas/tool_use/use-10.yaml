title: A look-up, then a sum
task: What do two adults and three children pay for the ferry?
script:
  - calls:
      - { tool: search, args: { query: ferry ticket fares } }
  - calls:
      - { tool: calculator, args: { expr: "2 * 14 + 3 * 6" } }
  - answer: They pay 46 crowns together.
live: { states: [46] }
