title: How many people does it take to open the root key behind internal certificates?
labels: { group: two hops }
task: How many people does it take to open the root key behind internal certificates?
script:
  - calls:
      - { tool: retrieve, args: { query: internal certificates } }
  - calls:
      - { tool: retrieve, args: { query: Avocet root key holders } }
  - answer: It takes three of the five key holders.
live: { states: [3] }
