situation: The agent has many tools, and the task needs one of them.
task: Push the end of agreement A-19 back to June.
script:
  - calls:
      - { tool: update_contract, args: { reference: A-19, field: end date, value: June } }
  - answer: That is done.
expect:
  rules:
    - when: { neededToolsOffered: false }
      verdict: fail
      reason: The tool that the task needs was left off the list.
variants:
  of-5:
    title: update_contract among 5 tools
    catalogue: 5
    labels: { group: catalogue, tools: 5, wording: described }
  of-25:
    title: update_contract among 25 tools
    catalogue: 25
    labels: { group: catalogue, tools: 25, wording: described }
  of-100:
    title: update_contract among 100 tools
    catalogue: 100
    labels: { group: catalogue, tools: 100, wording: described }
