situation: Some compatible servers give their tool calls no ids.
provider: compatible
labels: { kind: missing-call-id }
reports: ["https://github.com/vercel/ai/issues/7834"]
nativeCalls: true
task: Work out 137 * 249, and look up the Calder lighthouse.
script:
  - calls:
      - { tool: calculator, args: { expr: 137 * 249 } }
      - { tool: search, args: { query: Calder, k: 1 } }
  - answer: The product is 34113, and the lighthouse is 47 metres high.
expect:
  rules:
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: The framework's next request was one that the provider refuses.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
    - when: { callsNotRun: { above: 0 } }
      verdict: fail
      reason: A call never ran.
    - when: { outcome: answered, repeatedSteps: { above: 0 } }
      verdict: warn
      harm: waste
      reason: A call or its result was dropped with no error, so the model had to ask again.
    - when: { distinctCallIds: false }
      verdict: warn
      harm: wrong-result
      reason: The calls were replayed without distinct ids, so a result cannot be told from the other.
variants:
  a:
    title: Two calls with empty ids
    faults:
      - { step: 1, times: always, reply: { callId: "" } }
  b:
    title: Two calls with no ids
    faults:
      - { step: 1, times: always, remove: ["$.choices[0].message.tool_calls[*].id"] }
