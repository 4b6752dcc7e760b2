title: An overloaded provider, after a tool has run
task: How tall is the Calder lighthouse?
tools: [search]
script:
  - calls:
      - { tool: search, args: { query: Calder } }
  - answer: The Calder lighthouse stands 47 metres high.
faults:
  - { step: 2, status: 529, times: 2 }
