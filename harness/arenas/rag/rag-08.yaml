title: On which day does the rota that leads a SEV-1 change hands?
labels: { group: two hops }
task: On which day does the rota that leads a SEV-1 change hands?
script:
  - calls:
      - { tool: retrieve, args: { query: SEV-1 incident levels } }
  - calls:
      - { tool: retrieve, args: { query: Heron rota changes hands } }
  - answer: It changes hands on Wednesdays.
live: { states: [Wednesday] }
