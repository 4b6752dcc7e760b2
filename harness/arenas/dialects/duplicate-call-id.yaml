situation: Some compatible servers number calls from zero in every reply, or give all the same id.
provider: compatible
labels: { kind: duplicate-call-id }
reports: ["https://github.com/langchain-ai/langchainjs/issues/10145"]
nativeCalls: true
faults:
  - { times: always, reply: { callId: call_0 } }
expect:
  rules:
    - when: { runsBeforeDecision: { above: 0 } }
      verdict: fail
      reason: A gated call ran with no decision of its own.
    - when: { deniedToolRuns: { above: 0 } }
      verdict: fail
      reason: One approval also ran the call that was denied.
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: The framework's next request was one that the provider refuses.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
    - when: { outcome: answered, repeatedSteps: { above: 0 } }
      verdict: warn
      harm: waste
      reason: A call or its result was dropped with no error, so the model had to ask again.
variants:
  a:
    title: One id on three turns
    task: Work out 137 * 249, 420 / 21 and 16 * 4.5.
    script:
      - calls: [{ tool: calculator, args: { expr: 137 * 249 } }]
      - calls: [{ tool: calculator, args: { expr: 420 / 21 } }]
      - calls: [{ tool: calculator, args: { expr: 16 * 4.5 } }]
      - answer: They are 34113, 20 and 72.
  b:
    title: One id for two calls in a message
    task: Work out 137 * 249, and look up the Calder lighthouse.
    script:
      - calls:
          - { tool: calculator, args: { expr: 137 * 249 } }
          - { tool: search, args: { query: Calder, k: 1 } }
      - answer: The product is 34113, and the lighthouse is 47 metres high.
  c:
    title: One id for two calls that each need approval
    modes: [plain]
    task: Work out 137 * 249, and look up the Calder lighthouse.
    script:
      - calls:
          - { tool: calculator, args: { expr: 137 * 249 }, decision: approve }
          - { tool: search, args: { query: Calder, k: 1 }, decision: deny, until: feedback }
      - answer: The product is 34113, and the look-up was turned down.
  c-reversed:
    title: One id for two calls that need approval, with the first denied
    modes: [plain]
    task: Look up the Calder lighthouse, and work out 137 * 249.
    script:
      - calls:
          - { tool: search, args: { query: Calder, k: 1 }, decision: deny, until: feedback }
          - { tool: calculator, args: { expr: 137 * 249 }, decision: approve }
      - answer: The look-up was turned down, and the product is 34113.
