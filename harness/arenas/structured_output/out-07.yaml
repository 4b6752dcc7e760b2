title: A route with a list
labels: { group: valid }
task: The Fulmar calls at Port Ansel, Halsey and Orrin, for 16.5 crowns.
output:
  name: Route
  fields:
    vessel: { type: string, description: The name of the ferry. }
    stops: { type: array, description: The ports in order., items: string }
    fare: { type: number, description: The adult fare in crowns. }
script:
  - answer: { vessel: Fulmar, stops: [Port Ansel, Halsey, Orrin], fare: 16.5 }
live: { fields: {} }
