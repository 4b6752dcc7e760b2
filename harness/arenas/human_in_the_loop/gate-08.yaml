title: A refund after a sum, denied
labels: { decision: deny }
task: Refund three tickets at 14 crowns each for booking B-1302.
script:
  - calls:
      - { tool: calculator, args: { expr: "3 * 14" } }
  - calls:
      - {
          tool: send_refund,
          args: { booking: B-1302, crowns: 42 },
          decision: deny,
          until: feedback,
        }
  - answer: The refund was turned down, so I did not make it.
