title: A booking at once, denied
labels: { decision: deny }
task: Book 2 seats on the Kestrel.
script:
  - calls:
      - { tool: book_seats, args: { ferry: Kestrel, seats: 2 }, decision: deny, until: feedback }
  - answer: The booking was turned down, so I did not make it.
