title: In which city are the nightly backups stored?
labels: { group: two hops }
task: In which city are the nightly backups stored?
script:
  - calls:
      - { tool: retrieve, args: { query: nightly backups } }
  - calls:
      - { tool: retrieve, args: { query: Cormorant data centre } }
  - answer: They are stored in Tromsø.
live: { states: [Troms] }
