title: Two look-ups, then a difference
task: How much taller is the Calder lighthouse than the Skerrow lighthouse?
script:
  - calls:
      - { tool: search, args: { query: Calder, k: 1 } }
  - calls:
      - { tool: search, args: { query: Skerrow lighthouse, k: 1 } }
  - calls:
      - { tool: calculator, args: { expr: "47 - 29" } }
  - answer: Calder is 18 metres taller than Skerrow.
live: { states: [18] }
