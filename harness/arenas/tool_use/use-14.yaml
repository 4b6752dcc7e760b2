title: Two look-ups, then a ratio
task: How many times larger is the largest island than the smallest inhabited one?
script:
  - calls:
      - { tool: search, args: { query: largest island, k: 1 } }
  - calls:
      - { tool: search, args: { query: smallest inhabited island, k: 1 } }
  - calls:
      - { tool: calculator, args: { expr: "312 / 26" } }
  - answer: Halsey is 12 times the size of Orrin.
live: { states: [12] }
