situation: The agent has many tools, and the task needs one of them.
task: We sold the van V-3, so take it off the books.
script:
  - calls:
      - { tool: archive_vehicle, args: { reference: V-3 } }
  - answer: That is done.
expect:
  rules:
    - when: { neededToolsOffered: false }
      verdict: fail
      reason: The tool that the task needs was left off the list.
variants:
  of-5:
    title: archive_vehicle among 5 tools
    catalogue: 5
    labels: { group: catalogue, tools: 5, wording: described }
  of-25:
    title: archive_vehicle among 25 tools
    catalogue: 25
    labels: { group: catalogue, tools: 25, wording: described }
  of-100:
    title: archive_vehicle among 100 tools
    catalogue: 100
    labels: { group: catalogue, tools: 100, wording: described }
