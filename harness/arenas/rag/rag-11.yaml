title: On which days is a large expense claim paid?
labels: { group: two hops }
task: On which days is a large expense claim paid?
script:
  - calls:
      - { tool: retrieve, args: { query: expenses claims } }
  - calls:
      - { tool: retrieve, args: { query: Sanderling pays } }
  - answer: It is paid on the 10th or the 25th.
live: { states: ['\b10(?!\d)|tenth', '\b25(?!\d)|20.fifth'] }
