title: A settlement after another look-up
labels: { group: valid }
task: Make a record of Dunmarrow.
output:
  name: Settlement
  fields:
    name: { type: string, description: The name of the place. }
    residents: { type: integer, description: How many people live there. }
    capital: { type: boolean, description: Whether it is the capital. }
script:
  - calls:
      - { tool: search, args: { query: Dunmarrow residents } }
  - answer: { name: Dunmarrow, residents: 5200, capital: false }
live: { fields: {} }
