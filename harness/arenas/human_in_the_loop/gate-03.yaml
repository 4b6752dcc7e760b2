title: A refund at once, approved
labels: { decision: approve }
task: Refund 28 crowns for booking B-1187.
script:
  - calls:
      - { tool: send_refund, args: { booking: B-1187, crowns: 28 }, decision: approve }
  - answer: The refund has been made.
