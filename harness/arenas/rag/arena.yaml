title: Retrieval
question: Do retrieved passages reach the model whole, and at what cost?
order: 5
defaults:
  standsFor: all
  instructions: >-
    You answer questions from the operations handbook. Retrieve the passages that you need, and
    answer only from them. If they do not hold the answer, say so.
  tools: [retrieve]
  expect:
    rules:
      - when: { resultsIntact: false }
        verdict: fail
        reason: A retrieved passage was changed on its way to the model.
