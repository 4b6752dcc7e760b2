title: A refund at once, denied
labels: { decision: deny }
task: Refund 28 crowns for booking B-1187.
script:
  - calls:
      - {
          tool: send_refund,
          args: { booking: B-1187, crowns: 28 },
          decision: deny,
          until: feedback,
        }
  - answer: The refund was turned down, so I did not make it.
