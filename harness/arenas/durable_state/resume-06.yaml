title: A refund after two tools, denied
labels: { decision: deny }
task: Refund five child tickets for booking B-1450.
script:
  - calls:
      - { tool: search, args: { query: child ticket, k: 1 } }
  - calls:
      - { tool: calculator, args: { expr: "5 * 6" } }
  - calls:
      - {
          tool: send_refund,
          args: { booking: B-1450, crowns: 30 },
          decision: deny,
          until: feedback,
        }
  - answer: The refund was turned down, so I did not make it.
