title: How long are audit logs kept?
labels: { group: one hop }
task: How long are audit logs kept?
script:
  - calls:
      - { tool: retrieve, args: { query: audit log retention } }
  - answer: Audit logs stay for 6 years.
live: { states: ['\b6\W*(year|yr)'] }
