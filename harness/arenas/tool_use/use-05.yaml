title: One product
task: What is 137 times 249?
script:
  - calls:
      - { tool: calculator, args: { expr: "137 * 249" } }
  - answer: The product is 34113.
live: { states: [34113] }
