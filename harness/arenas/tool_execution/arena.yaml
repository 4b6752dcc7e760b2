title: Running tools
question: Does each tool run once, in time, and with its result and its errors passed on as they were?
order: 14
defaults:
  standsFor: all
  hardenPassesIn: [plain, stream]
  checksFixes: false
  profiles: [default, hardened]
  task: Charge the customer 28 crowns.
  tools:
    - name: charge
      description: Charge the customer's card.
      parameters:
        crowns: { type: integer, description: The amount. }
      returns: Charged {crowns} crowns, under receipt C-512.
