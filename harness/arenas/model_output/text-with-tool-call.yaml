situation: The model says what it is about to do, in the same message as the call.
labels: { kind: text-with-tool-call }
reports: ["https://github.com/pydantic/pydantic-ai/issues/3574"]
nativeCalls: true
script:
  - say: Let me look that up.
    calls:
      - { tool: search, args: { query: Calder, k: 1 } }
  - answer: The Calder lighthouse stands 47 metres high.
expect:
  rules:
    - when: { toolRuns: 0 }
      verdict: fail
      reason: The tool was skipped.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: The framework's next request was one that the provider refuses.
variants:
  base:
    title: Text and a call in one message
    hardenPassesIn: all
    checksFixes: true
    modes: all
  empty-delta:
    title: An empty text delta before a call
    standsFor: [compatible]
    modes: [stream]
    faults:
      - { step: 1, reply: { text: "" } }
