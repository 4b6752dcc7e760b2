title: A good call beside a missing argument
situation: One message holds two calls, and only the second is bad.
labels: { group: batch }
task: What is 137 times 249, and how tall is the Calder lighthouse?
script:
  - calls:
      - { tool: calculator, args: { expr: "137 * 249" } }
      - { tool: search, args: { k: 2 }, until: feedback }
  - answer: The product is 34113, and I have seen what went wrong with the rest.
