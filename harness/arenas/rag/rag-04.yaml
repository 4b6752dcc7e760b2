title: What must an internal host name look like?
labels: { group: one hop }
task: What must an internal host name look like?
script:
  - calls:
      - { tool: retrieve, args: { query: certificates host names pattern } }
  - answer: It is letters, two digits and then .internal.
live: { states: ['\.internal', '\{2\}|\b2\W+(\w+ )?(digit|num)'] }
