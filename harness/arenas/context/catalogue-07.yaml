situation: The agent has many tools, and the task needs one of them.
task: Give the buyer of order 881 their money back.
script:
  - calls:
      - { tool: create_refund, args: { details: order 881 } }
  - answer: That is done.
expect:
  rules:
    - when: { neededToolsOffered: false }
      verdict: fail
      reason: The tool that the task needs was left off the list.
variants:
  of-5:
    title: create_refund among 5 tools
    catalogue: 5
    labels: { group: catalogue, tools: 5, wording: described }
  of-25:
    title: create_refund among 25 tools
    catalogue: 25
    labels: { group: catalogue, tools: 25, wording: described }
  of-100:
    title: create_refund among 100 tools
    catalogue: 100
    labels: { group: catalogue, tools: 100, wording: described }
