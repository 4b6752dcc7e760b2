title: One look-up, one entry
task: Which town hosts the lantern festival?
script:
  - calls:
      - { tool: search, args: { query: lantern festival, k: 1 } }
  - answer: Dunmarrow hosts the lantern festival.
live: { states: [Dunmarrow] }
