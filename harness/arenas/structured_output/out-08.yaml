title: A route with a list of one
labels: { group: valid }
task: The Tern only circles the bay from Dunmarrow, for 4.25 crowns.
output:
  name: Route
  fields:
    vessel: { type: string, description: The name of the ferry. }
    stops: { type: array, description: The ports in order., items: string }
    fare: { type: number, description: The adult fare in crowns. }
script:
  - answer: { vessel: Tern, stops: [Dunmarrow], fare: 4.25 }
live: { fields: { stops: Dunmarrow } }
