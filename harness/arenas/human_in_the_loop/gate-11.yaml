title: A booking, then more work, approved
labels: { decision: approve }
task: Book 7 seats on the ferry to Orrin, and work out the price at 14 crowns each.
script:
  - calls:
      - { tool: search, args: { query: ferry to Orrin, k: 1 } }
  - calls:
      - { tool: book_seats, args: { ferry: Kestrel, seats: 7 }, decision: approve }
  - calls:
      - { tool: calculator, args: { expr: "7 * 14" } }
  - answer: The booking has been made.
