title: Where can bicycles be parked?
labels: { group: unanswerable }
task: Where can bicycles be parked?
script:
  - calls:
      - { tool: retrieve, args: { query: bicycle parking } }
  - answer: The handbook says nothing of bicycles.
live: { declines: true }
