title: A power
task: What is 2 to the power of 20, less 576?
script:
  - calls:
      - { tool: calculator, args: { expr: "2 ** 20 - 576" } }
  - answer: The result is 1048000.
live: { states: [1048000] }
