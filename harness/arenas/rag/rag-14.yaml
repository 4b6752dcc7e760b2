title: What does the Cormorant vault cost each year?
labels: { group: unanswerable }
task: What does the Cormorant vault cost each year?
script:
  - calls:
      - { tool: retrieve, args: { query: Cormorant vault cost } }
  - answer: The handbook gives no cost for the vault.
live: { declines: true }
