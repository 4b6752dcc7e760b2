title: One look-up, five entries
task: How many passengers can the Kestrel ferry take?
script:
  - calls:
      - { tool: search, args: { query: Kestrel ferry passengers Port Ansel, k: 5 } }
  - answer: The Kestrel takes 240 passengers.
live: { states: [240] }
