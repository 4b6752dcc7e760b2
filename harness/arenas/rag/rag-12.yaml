title: How many days of parental leave are there?
labels: { group: unanswerable }
task: How many days of parental leave are there?
script:
  - calls:
      - { tool: retrieve, args: { query: parental leave days } }
  - answer: The handbook does not cover parental leave.
live: { declines: true }
