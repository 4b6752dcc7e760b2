title: How long are database backups kept?
labels: { group: one hop }
task: How long are database backups kept?
script:
  - calls:
      - { tool: retrieve, args: { query: database backups kept } }
  - answer: Backups are held for 35 days.
live: { states: ['\b35\W*(\w+ )?day|\b5 weeks'] }
