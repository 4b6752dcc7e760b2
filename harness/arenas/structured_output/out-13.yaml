title: A settlement after a look-up
labels: { group: valid }
task: Make a record of Port Ansel.
output:
  name: Settlement
  fields:
    name: { type: string, description: The name of the place. }
    residents: { type: integer, description: How many people live there. }
    capital: { type: boolean, description: Whether it is the capital. }
script:
  - calls:
      - { tool: search, args: { query: Port Ansel residents } }
  - answer: { name: Port Ansel, residents: 18400, capital: true }
live: { fields: {} }
