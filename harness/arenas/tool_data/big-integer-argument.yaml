situation: Ids of 64 bits are common, and a JavaScript number keeps only 53 of them.
labels: { kind: big-integer-argument }
reports: [https://github.com/google/adk-python/issues/3592]
variants:
  a:
    title: An id above 2^53 as an argument
    task: Cancel order 9007199254740993.
    tools:
      - name: cancel_order
        description: Cancel an order.
        parameters:
          id: { type: integer, description: The id of the order. }
        returns: Order {id} is withdrawn.
    script:
      - calls:
          - { tool: cancel_order, args: { id: 9007199254740993 }, until: reply }
      - answer: I have asked to cancel the order.
    expect:
      # zod 4 declares a maximum of 2^53 - 1. To refuse the id is then safe, and is not scored.
      outcomes: { answered: pass, raised: warn, silent: by-sign }
      rules:
        - when: { toolRanOnBrokenInput: true }
          verdict: fail
          reason: The tool was run on another id than the model sent.
        - when: { outcome: answered, toolRuns: 0 }
          verdict: info
          reason: The tool was not run, and the model was told that the call had failed.
  b:
    title: An id above 2^53 in a result
    task: Find my latest order.
    tools:
      - name: latest_order
        description: Find the customer's latest order.
        value: { item: Lantern, id: 9007199254740993 }
    script:
      - calls:
          - { tool: latest_order, until: reply }
      - answer: I have looked for your order.
    expect:
      # In JavaScript the id is a BigInt, which JSON lacks, so a catchable error is no failure.
      outcomes: { answered: pass, raised: warn, silent: by-sign }
      rules:
        - when: { resultSentAs: other }
          verdict: fail
          harm: wrong-result
          reason: The model was sent text from which the id cannot be read.
        - when: { resultSentAs: nothing, modelCalls: { above: 1 } }
          verdict: fail
          harm: wrong-result
          reason: The next request held no reply to the call.
        - when: { resultSentAs: error }
          verdict: warn
          harm: error
          reason: The tool succeeded, but the model was sent an error in place of its result.
        - when: { outcome: answered, toolRuns: 0 }
          verdict: fail
          harm: error
          reason: The call was valid, but the tool was not run.
