title: A booking, then more work, denied
labels: { decision: deny }
task: Book 7 seats on the ferry to Orrin, and work out the price at 14 crowns each.
script:
  - calls:
      - { tool: search, args: { query: ferry to Orrin, k: 1 } }
  - calls:
      - { tool: book_seats, args: { ferry: Kestrel, seats: 7 }, decision: deny, until: feedback }
  - calls:
      - { tool: calculator, args: { expr: "7 * 14" } }
  - answer: The booking was turned down, so I did not make it.
