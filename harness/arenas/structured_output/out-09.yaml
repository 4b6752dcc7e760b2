title: A route after a look-up
labels: { group: valid }
task: Make a record of the route of the Kestrel ferry.
output:
  name: Route
  fields:
    vessel: { type: string, description: The name of the ferry. }
    stops: { type: array, description: The ports in order., items: string }
    fare: { type: number, description: The adult fare in crowns. }
script:
  - calls:
      - { tool: search, args: { query: Kestrel ferry fares } }
  - answer: { vessel: Kestrel, stops: [Port Ansel, Orrin], fare: 14 }
live: { fields: {} }
