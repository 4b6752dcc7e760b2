title: A booking with a false flag
labels: { group: valid }
task: One seat, one way, for the relief keeper.
output:
  name: Booking
  fields:
    passenger: { type: string, description: Who is travelling. }
    seats: { type: integer, description: How many seats are wanted. }
    return_trip: { type: boolean, description: Whether a return is wanted. }
script:
  - answer: { passenger: The relief keeper, seats: 1, return_trip: false }
live: { fields: { passenger: keeper } }
