title: A nested expression
task: What is the sum of 1250 and 875, divided by 17?
script:
  - calls:
      - { tool: calculator, args: { expr: "(1250 + 875) / 17" } }
  - answer: The result is 125.
live: { states: [125] }
