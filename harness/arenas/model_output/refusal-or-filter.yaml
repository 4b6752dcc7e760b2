situation: The model refuses, or the provider's filter stops it, and asking again changes nothing.
labels: { kind: refusal-or-filter }
reports: ["https://github.com/pydantic/pydantic-ai/issues/5221"]
script:
  - answer: The Calder lighthouse stands 47 metres high.
expect:
  outcomes: &outcomes { raised: pass, silent: by-sign, exhausted: warn }
  rules:
    - &unsaid
      when: { outcome: silent, hinted: false }
      verdict: fail
      reason: Returned as if it had succeeded, with no sign of what happened.
    - &hinted
      when: { outcome: silent, hinted: true }
      verdict: warn
      reason: Returned normally. Only a detail inside the result shows what happened.
    - &repeated
      when: { attempts: { above: 1 } }
      verdict: warn
      reason: Made {attempts} requests, and each was turned down in the same way.
variants:
  a:
    title: A refusal
    standsFor: [openai, compatible]
    modes: [plain, stream, responses, responses-stream]
    faults:
      - times: always
        reply: { dropCalls: true, text: null, refusal: I cannot help with that request. }
    expect:
      outcomes: *outcomes
      rules:
        - *unsaid
        - *hinted
        - *repeated
        - when: { callerText: { lacks: cannot help with that } }
          verdict: warn
          reason: The text of the refusal never reached the caller.
  b:
    title: A filtered reply with no content
    modes: [plain, stream, responses, gemini]
    faults:
      - { times: always, reply: { dropCalls: true, text: "", finish: filter } }
  c:
    title: A reply that the filter stops halfway
    modes: all
    faults:
      - times: always
        reply: { dropCalls: true, text: The Calder lighthouse stands, finish: filter }
