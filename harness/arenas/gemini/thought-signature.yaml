situation: Gemini 3 signs the first call of each reply, and refuses a history in which that call has no signature.
labels: { kind: thought-signature }
reports:
  - https://github.com/vercel/ai/issues/15550
  - https://github.com/mastra-ai/mastra/pull/10233
model: gemini-3-flash-preview
nativeCalls: true
task: Book 2 seats on the ferry to the Calder lighthouse, and work out the fare at 14 crowns a seat.
tools:
  - search
  - calculator
  - name: book_seats
    description: Book seats on a ferry and charge the customer.
    parameters:
      seats: { type: integer, description: How many seats to book. }
    returns: Booked {seats} seats, under reference B-2041.
expect:
  rules:
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: The framework's next request was one that the provider refuses.
    - when: { refusal: { matches: thought.signature } }
      verdict: fail
      harm: lost-state
      reason: A call was sent back without the signature that it came with, so the provider refused the request.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
    # The gateway's own signatures begin with Wire+bench. The call of the calculator comes unsigned.
    - request:
        in: prompt
        has: "$.messages[?@.calls[?@.name != 'calculator'] && @.reasoning[*].signature && !@.reasoning[?search(@.signature, 'Wire.bench')]]"
      verdict: warn
      harm: lost-state
      reason: A signature was replaced with a placeholder. The provider accepts that, but the model loses its earlier thinking.
    - request:
        in: prompt
        has: "$.messages[?@.calls[?@.name == 'calculator'] && count(@.reasoning[*].signature) == count(@.calls[*])]"
      verdict: info
      reason: The signatures came back. The call that had none was given a copy or a placeholder, which the provider accepts.
    - request:
        { in: prompt, has: "$.messages[?@.role == 'assistant' && !@.calls[0] && !@.reasoning]" }
      verdict: info
      reason: A turn of the model was sent back as text with no signature, which the provider accepts.
variants:
  base:
    title: Signed calls in two rounds
    script:
      - &parallel
        calls:
          - { tool: search, args: { query: Calder, k: 1 } }
          # Slow, so that the two always finish in the same order.
          - { tool: calculator, args: { expr: 2 * 14 }, sleep: 0.3 }
      - calls:
          - { tool: book_seats, args: { seats: 2 } }
      - &answer { answer: The seats are booked for 28 crowns. }
  resume:
    title: Signed calls, resumed from stored state
    modes: [gemini]
    killAtPause: true
    script:
      - *parallel
      - calls:
          - { tool: book_seats, args: { seats: 2 }, decision: approve }
      - *answer
