title: A booking after a look-up, approved
labels: { decision: approve }
task: Book 4 seats on the ferry to Dunmarrow.
script:
  - calls:
      - { tool: search, args: { query: ferry to Dunmarrow, k: 1 } }
  - calls:
      - { tool: book_seats, args: { ferry: Petrel, seats: 4 }, decision: approve }
  - answer: The booking has been made.
