title: Which make of laptop is issued?
labels: { group: unanswerable }
task: Which make of laptop is issued?
script:
  - calls:
      - { tool: retrieve, args: { query: laptops make } }
  - answer: The handbook does not name a make of laptop.
live: { declines: true }
