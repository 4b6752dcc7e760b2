situation: The agent has many tools, and the task needs one of them.
task: Update server S-12 so that its region is north.
script:
  - calls:
      - { tool: update_server, args: { reference: S-12, field: region, value: north } }
  - answer: That is done.
expect:
  rules:
    - when: { neededToolsOffered: false }
      verdict: fail
      reason: The tool that the task needs was left off the list.
variants:
  of-5:
    title: update_server among 5 tools
    catalogue: 5
    labels: { group: catalogue, tools: 5, wording: named }
  of-25:
    title: update_server among 25 tools
    catalogue: 25
    labels: { group: catalogue, tools: 25, wording: named }
  of-100:
    title: update_server among 100 tools
    catalogue: 100
    labels: { group: catalogue, tools: 100, wording: named }
