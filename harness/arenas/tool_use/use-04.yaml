title: A look-up by description
task: What is the highest summit of the isles?
script:
  - calls:
      - { tool: search, args: { query: highest summit } }
  - answer: It is Mount Tavish, which reaches 884 metres.
live: { states: [Tavish] }
