title: No delegate on offer
labels: { group: unused, delegates: 0, mechanism: single }
task: Write one sentence about the Calder lighthouse for a travel guide.
script:
  - calls:
      - { tool: search, args: { query: Calder lighthouse } }
  - answer: Since 1868 the Calder lighthouse has risen 47 metres above the shore.
