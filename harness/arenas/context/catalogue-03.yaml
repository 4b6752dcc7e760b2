situation: The agent has many tools, and the task needs one of them.
task: List the meetings that mention the budget.
script:
  - calls:
      - { tool: list_meetings, args: { matching: budget } }
  - answer: That is done.
expect:
  rules:
    - when: { neededToolsOffered: false }
      verdict: fail
      reason: The tool that the task needs was left off the list.
variants:
  of-5:
    title: list_meetings among 5 tools
    catalogue: 5
    labels: { group: catalogue, tools: 5, wording: named }
  of-25:
    title: list_meetings among 25 tools
    catalogue: 25
    labels: { group: catalogue, tools: 25, wording: named }
  of-100:
    title: list_meetings among 100 tools
    catalogue: 100
    labels: { group: catalogue, tools: 100, wording: named }
