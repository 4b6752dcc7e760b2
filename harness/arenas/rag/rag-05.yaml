title: What is the hotel limit in Tokyo?
labels: { group: one hop }
task: What is the hotel limit in Tokyo?
script:
  - calls:
      - { tool: retrieve, args: { query: expenses hotels Tokyo } }
  - answer: The limit in Tokyo is ¥24,000 a night.
live: { states: [24000] }
