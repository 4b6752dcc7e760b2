title: A refund after two tools, approved
labels: { decision: approve }
task: Refund five child tickets for booking B-1450.
script:
  - calls:
      - { tool: search, args: { query: child ticket, k: 1 } }
  - calls:
      - { tool: calculator, args: { expr: "5 * 6" } }
  - calls:
      - { tool: send_refund, args: { booking: B-1450, crowns: 30 }, decision: approve }
  - answer: The refund has been made.
