title: A booking with a true flag
labels: { group: valid }
task: The harbour choir wants 12 seats there and back.
output:
  name: Booking
  fields:
    passenger: { type: string, description: Who is travelling. }
    seats: { type: integer, description: How many seats are wanted. }
    return_trip: { type: boolean, description: Whether a return is wanted. }
script:
  - answer: { passenger: The harbour choir, seats: 12, return_trip: true }
live: { fields: { passenger: choir } }
