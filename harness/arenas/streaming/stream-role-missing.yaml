situation: Some compatible servers stream a tool call without saying that it is the assistant's.
provider: compatible
labels: { kind: stream-role-missing }
standsFor: [compatible]
reports:
  - https://github.com/langchain-ai/langchainjs/issues/11468
modes: [stream]
hardenPassesIn: []
nativeCalls: true
task: How tall is the Calder lighthouse?
script:
  - calls:
      - { tool: search, args: { query: Calder, k: 1 } }
  - answer: The Calder lighthouse stands 47 metres high.
expect:
  rules:
    - when: { callsNotRun: { above: 0 } }
      verdict: fail
      reason: The call never ran.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: The framework's next request was one that the provider refuses.
variants:
  a:
    title: A streamed call with an empty role
    faults:
      - { step: 1, times: always, set: { "$.choices[0].message.role": "" } }
  b:
    title: A streamed call with no role
    faults:
      - { step: 1, times: always, remove: ["$.choices[0].message.role"] }
