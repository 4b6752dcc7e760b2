situation: The agent has many tools, and the task needs one of them.
task: Who on the staff works in Dunmarrow?
script:
  - calls:
      - { tool: list_employees, args: { matching: Dunmarrow } }
  - answer: That is done.
expect:
  rules:
    - when: { neededToolsOffered: false }
      verdict: fail
      reason: The tool that the task needs was left off the list.
variants:
  of-5:
    title: list_employees among 5 tools
    catalogue: 5
    labels: { group: catalogue, tools: 5, wording: described }
  of-25:
    title: list_employees among 25 tools
    catalogue: 25
    labels: { group: catalogue, tools: 25, wording: described }
  of-100:
    title: list_employees among 100 tools
    catalogue: 100
    labels: { group: catalogue, tools: 100, wording: described }
