situation: The agent has many tools, and the task needs one of them.
task: Fetch invoice INV-204.
script:
  - calls:
      - { tool: get_invoice, args: { reference: INV-204 } }
  - answer: That is done.
expect:
  rules:
    - when: { neededToolsOffered: false }
      verdict: fail
      reason: The tool that the task needs was left off the list.
variants:
  of-5:
    title: get_invoice among 5 tools
    catalogue: 5
    labels: { group: catalogue, tools: 5, wording: named }
  of-25:
    title: get_invoice among 25 tools
    catalogue: 25
    labels: { group: catalogue, tools: 25, wording: named }
  of-100:
    title: get_invoice among 100 tools
    catalogue: 100
    labels: { group: catalogue, tools: 100, wording: named }
