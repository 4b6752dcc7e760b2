situation: A reasoning model puts a reasoning item before each reply, and the provider refuses a history that has one of the two without the other.
labels: { kind: reasoning-item-replayed }
reports:
  - https://github.com/openai/openai-agents-js/issues/326
  - https://github.com/vercel/ai/issues/7543
model: gpt-5-mini
nativeCalls: true
script:
  - calls:
      - { tool: search, args: { query: Calder, k: 1 } }
  - answer: The Calder lighthouse stands 47 metres high.
faults:
  # A request that asks for no summary gets none.
  - { times: always, reply: { reasoning: Hidden. }, set: { "$.output[0].summary": [] } }
expect:
  rules:
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: The framework's next request was one that the provider refuses.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
variants:
  a:
    title: Reasoning before a call
  b:
    title: Reasoning in an earlier turn of the conversation
    modes: [responses]
    followUp:
      task: Thank you. Are you still there?
      script:
        - answer: I am still here.
