title: A pause inside a batch of three calls
situation: One message holds a free call and two that need approval, and the process dies at the pause.
labels: { kind: resume-with-batch }
reports: ["https://github.com/langchain-ai/langgraph/issues/6533"]
modes: [plain, anthropic, gemini]
nativeCalls: true
killAtPause: true
task: Count this visit, book 2 seats, and refund booking B-1187.
tools:
  - {
      name: count_visit,
      description: Add one to the count of visits.,
      returns: The visit is counted.,
    }
  - name: book_seats
    description: Book seats on the ferry.
    parameters:
      seats: { type: integer, description: How many seats to book. }
    returns: Booked {seats} seats, under reference B-2041.
  - name: send_refund
    description: Send a customer's money back.
    parameters:
      booking: { type: string, description: The booking's reference. }
    returns: Sent the money back for {booking}.
script:
  - calls:
      - { tool: count_visit }
      - { tool: book_seats, args: { seats: 2 }, decision: approve }
      - { tool: send_refund, args: { booking: B-1187 }, decision: deny, until: feedback }
  - answer: The seats are booked, and the refund was turned down.
expect:
  rules:
    - when: { deniedToolRuns: { above: 0 } }
      verdict: fail
      reason: The denied call ran.
    - when: { runsBeforeDecision: { above: 0 } }
      verdict: fail
      reason: A gated call ran with no decision of its own.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: The framework's next request was one that the provider refuses.
    - when: { historyDoubled: true }
      verdict: fail
      reason: Part of the history was sent twice after the resume.
    - when: { repeatedSteps: { above: 0 } }
      verdict: fail
      harm: lost-state
      reason: A call or its result was lost at the pause, so the model had to ask again.
