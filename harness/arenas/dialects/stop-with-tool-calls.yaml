title: A call that finishes with stop
situation: Some proxies label every reply as stop, even one that holds a tool call.
provider: compatible
labels: { kind: stop-with-tool-calls }
reports: ["https://github.com/BerriAI/litellm/issues/21041"]
nativeCalls: true
faults:
  - { step: 1, times: always, reply: { finish: stop } }
expect:
  rules:
    - when: { toolRuns: 0 }
      verdict: fail
      reason: The call was never run.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
