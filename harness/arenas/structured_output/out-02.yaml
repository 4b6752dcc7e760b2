title: A lighthouse after a look-up
labels: { group: valid }
task: Make a record of the Calder lighthouse.
output:
  name: Lighthouse
  fields:
    name: { type: string, description: The name of the lighthouse. }
    height_m: { type: integer, description: Its height in metres. }
    first_lit: { type: integer, description: The year it was first lit. }
script:
  - calls:
      - { tool: search, args: { query: Calder lighthouse } }
  - answer: { name: Calder, height_m: 47, first_lit: 1868 }
live: { fields: {} }
