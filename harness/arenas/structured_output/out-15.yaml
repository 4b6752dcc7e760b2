title: A settlement with a zero
labels: { group: valid }
task: "Record this: nobody has lived at Old Skerrow since the war."
output:
  name: Settlement
  fields:
    name: { type: string, description: The name of the place. }
    residents: { type: integer, description: How many people live there. }
    capital: { type: boolean, description: Whether it is the capital. }
script:
  - answer: { name: Old Skerrow, residents: 0, capital: false }
live: { fields: {} }
