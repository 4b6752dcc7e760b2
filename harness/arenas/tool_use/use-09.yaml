title: A look-up, then a quotient
task: How long is each arch of the Tarn viaduct, on average?
script:
  - calls:
      - { tool: search, args: { query: Tarn viaduct } }
  - calls:
      - { tool: calculator, args: { expr: "420 / 21" } }
  - answer: Each arch spans 20 metres on average.
live: { states: [20] }
