title: A lighthouse from the message
labels: { group: valid }
task: "Record this: the Brack Point light, 33 metres high, has shone since 1887."
output:
  name: Lighthouse
  fields:
    name: { type: string, description: The name of the lighthouse. }
    height_m: { type: integer, description: Its height in metres. }
    first_lit: { type: integer, description: The year it was first lit. }
script:
  - answer: { name: Brack Point, height_m: 33, first_lit: 1887 }
live: { fields: {} }
