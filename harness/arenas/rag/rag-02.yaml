title: How soon must someone respond to a SEV-2?
labels: { group: one hop }
task: How soon must someone respond to a SEV-2?
script:
  - calls:
      - { tool: retrieve, args: { query: incident levels first response } }
  - answer: A SEV-2 gets its first response within 30 minutes.
live: { states: ['\b30\W*min|half an hour'] }
