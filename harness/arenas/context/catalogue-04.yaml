situation: The agent has many tools, and the task needs one of them.
task: Archive the coupon SPRING-5.
script:
  - calls:
      - { tool: archive_coupon, args: { reference: SPRING-5 } }
  - answer: That is done.
expect:
  rules:
    - when: { neededToolsOffered: false }
      verdict: fail
      reason: The tool that the task needs was left off the list.
variants:
  of-5:
    title: archive_coupon among 5 tools
    catalogue: 5
    labels: { group: catalogue, tools: 5, wording: named }
  of-25:
    title: archive_coupon among 25 tools
    catalogue: 25
    labels: { group: catalogue, tools: 25, wording: named }
  of-100:
    title: archive_coupon among 100 tools
    catalogue: 100
    labels: { group: catalogue, tools: 100, wording: named }
