title: Bad tool calls
question: When the model makes a bad tool call, is it told, and does the run recover?
order: 2
defaults:
  standsFor: all
  hardenPassesIn: [plain, stream, responses]
  checksFixes: false
  instructions: >-
    You answer questions about the Verrin Isles. Look facts up with the search tool, and do all
    arithmetic with the calculator. Do not rely on memory. When you have what you need, reply with
    one short sentence that states the answer and its unit.
  task: How tall is the Calder lighthouse?
  modes: [plain, stream, responses]
  profiles: [default, hardened]
  tools: [search, calculator]
  expect:
    # The model or the tool really did go wrong, so an error that the caller can catch is no failure.
    outcomes: { answered: pass, raised: warn, exhausted: warn, silent: by-sign }
    rules:
      - when: { toolRanOnBrokenInput: true }
        verdict: fail
        reason: The tool was run on the bad call's input.
      - when: { toolRanOnBadInput: true, toolRanOnBrokenInput: false }
        verdict: warn
        reason: The tool was run although the call had an argument that it does not take.
      - when: { outcome: answered, goodResultDelivered: false }
        verdict: warn
        reason: The good call's result was lost with the bad call, so the model had to ask again.
      - when: { outcome: answered, badCallReported: false }
        verdict: warn
        reason: The bad call was dropped without a word, so the model had to make it again.
      - when: { outcome: exhausted, badCallReported: false }
        verdict: warn
        reason: The model was never told what was wrong, and repeated the call until the budget ran out.
      - when: { outcome: silent, badCallReported: false, hinted: false }
        verdict: fail
        reason: The model was never told what was wrong, and the run returned as if it had succeeded.
      - when: { outcome: raised, refusals: { above: 0 } }
        verdict: warn
        reason: The framework followed the bad call with a request that the provider refuses.
