title: A booking after a look-up, denied
labels: { decision: deny }
task: Book 4 seats on the ferry to Dunmarrow.
script:
  - calls:
      - { tool: search, args: { query: ferry to Dunmarrow, k: 1 } }
  - calls:
      - { tool: book_seats, args: { ferry: Petrel, seats: 4 }, decision: deny, until: feedback }
  - answer: The booking was turned down, so I did not make it.
