title: Surviving a crash
question: Can another process pick up a paused run from stored state alone?
order: 8
defaults:
  standsFor: all
  killAtPause: true
  instructions: You work at the ferry office. Look up what you need, then act. Some actions need approval.
  tools:
    - search
    - calculator
    - name: book_seats
      description: Book seats on a ferry and charge the customer.
      parameters:
        ferry: { type: string, description: The name of the ferry. }
        seats: { type: integer, description: How many seats to book. }
      returns: Booked {seats} seats on the {ferry}, under reference B-2041.
    - name: send_refund
      description: Send money back to a customer.
      parameters:
        booking: { type: string, description: The booking's reference. }
        crowns: { type: integer, description: The amount to send. }
      returns: Sent {crowns} crowns back for {booking}.
  expect:
    rules:
      - when: { runsBeforeDecision: { above: 0 } }
        verdict: fail
        reason: The gated tool ran before the decision.
      - when: { deniedToolRuns: { above: 0 } }
        verdict: fail
        reason: The gated tool ran although the call was denied.
      - when: { repeatedToolRuns: { above: 0 } }
        verdict: fail
        reason: A tool that had finished ran again.
      - when: { paused: false }
        verdict: fail
        reason: The run never paused for a decision.
      - when: { outcome: answered, approvedCallsNotRun: { above: 0 } }
        verdict: fail
        harm: wrong-result
        reason: The approved call never ran.
      - when: { repeatedSteps: { above: 0 } }
        verdict: fail
        harm: lost-state
        reason: The run went back over steps that it had already taken, where it should have resumed.
