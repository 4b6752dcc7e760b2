title: A streamed call, then STOP in an event of its own
situation: Gemini has no finish reason for calls. The call comes with none, and a last event of empty text says STOP.
labels: { kind: stop-after-call }
reports:
  - https://github.com/vercel/ai/pull/5116
  - https://github.com/envoyproxy/ai-gateway/pull/2399
modes: [gemini-stream]
nativeCalls: true
faults:
  - step: 1
    times: always
    served: true
    remove: ["$.candidates[0].finishMessage"]
    frames:
      - healthy: { remove: ["$.candidates[0].finishReason"] }
      - healthy: { set: { "$.candidates[0].content.parts": [{ text: "" }] } }
expect:
  rules:
    - when: { toolRuns: 0 }
      verdict: fail
      reason: The tool never ran.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: The framework's next request was one that the provider refuses.
