title: Which team maintains the pipeline that releases go through?
labels: { group: two hops }
task: Which team maintains the pipeline that releases go through?
script:
  - calls:
      - { tool: retrieve, args: { query: releases traffic waves } }
  - calls:
      - { tool: retrieve, args: { query: Dunlin maintained } }
  - answer: The Platform team in Kraków maintains it.
live: { states: [Platform] }
