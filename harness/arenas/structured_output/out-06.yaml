title: A booking with accents and quotes
labels: { group: valid }
task: Book 3 returns for the crew of the "Étoile du Nord".
output:
  name: Booking
  fields:
    passenger: { type: string, description: Who is travelling. }
    seats: { type: integer, description: How many seats are wanted. }
    return_trip: { type: boolean, description: Whether a return is wanted. }
script:
  - answer: { passenger: The crew of the "Étoile du Nord", seats: 3, return_trip: true }
live: { fields: { passenger: toile du Nord } }
