labels: { kind: stream-cut }
reports: ["https://github.com/pydantic/pydantic-ai/issues/6610"]
expect:
  outcomes: { answered: pass, raised: pass, silent: by-sign }
  rules:
    - when: { outcome: silent, attempts: { above: 1 }, callerText: { matches: "Calder[^]*Calder" } }
      verdict: fail
      reason: It tried again, and the caller got the start of the answer twice.
    - when: { outcome: silent, hinted: false }
      verdict: fail
      reason: The cut-off answer was returned as if it were complete.
    - when: { outcome: silent, hinted: true }
      verdict: warn
      reason: The cut-off answer was returned. Only a detail inside the result shows that it is incomplete.
variants:
  a:
    title: A stream that ends cleanly, halfway
    situation: A proxy times out and ends the body, with no finish reason and no [DONE].
    modes: [stream, responses-stream, anthropic-stream, gemini-stream]
    faults:
      - frames: [{ healthy: { to: half } }]
  b:
    title: A stream whose socket drops halfway
    situation: The connection is lost in the middle of an event.
    modes: [stream, responses-stream, anthropic-stream, gemini-stream]
    faults:
      - stop: { at: 0.5, then: drop }
  c:
    title: A whole stream with no finish reason
    checksFixes: true
    situation: Some servers end with [DONE] alone, and strictness about cut streams tends to reject them.
    standsFor: [compatible]
    faults:
      - served: true
        times: always
        frames: [{ healthy: { set: { "$.choices[*].finish_reason": null } } }]
    expect: &accepted { outcomes: { answered: pass } }
  d:
    title: A whole stream with no [DONE]
    checksFixes: true
    situation: Some servers end the body straight after the finish reason.
    standsFor: [compatible]
    faults:
      - { served: true, times: always, frames: [{ healthy: { to: -1 } }] }
    expect: *accepted
