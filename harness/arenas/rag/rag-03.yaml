title: When does a release stop by itself?
labels: { group: one hop }
task: When does a release stop by itself?
script:
  - calls:
      - { tool: retrieve, args: { query: deployments waves stop } }
  - answer: It stops above 2% slow requests or below 95% healthy hosts.
live: { states: [2, 95] }
