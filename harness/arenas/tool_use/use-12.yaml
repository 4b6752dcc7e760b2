title: Two look-ups
task: How many people live in the town where the lantern festival is held?
script:
  - calls:
      - { tool: search, args: { query: lantern festival, k: 1 } }
  - calls:
      - { tool: search, args: { query: Dunmarrow residents, k: 2 } }
  - answer: That town, Dunmarrow, has 5200 residents.
live: { states: [5200] }
