title: A booking at once, approved
labels: { decision: approve }
task: Book 2 seats on the Kestrel.
script:
  - calls:
      - { tool: book_seats, args: { ferry: Kestrel, seats: 2 }, decision: approve }
  - answer: The booking has been made.
