situation: The model refuses, or the provider's filter stops it, and asking again changes nothing.
labels: { kind: refusal-or-filter }
script:
  - answer: The Calder lighthouse stands 47 metres high.
expect:
  outcomes: &outcomes { raised: pass, silent: warn, exhausted: warn }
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
    faults:
      - &always
        times: always
        remove: ["$.choices[0].message.tool_calls"]
        set:
          $.choices[0].message.content: null
          $.choices[0].message.refusal: I cannot help with that request.
          $.choices[0].finish_reason: stop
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
    faults:
      - <<: *always
        set: { "$.choices[0].message.content": "", "$.choices[0].finish_reason": content_filter }
  c:
    title: A reply that the filter stops halfway
    faults:
      - <<: *always
        set:
          {
            "$.choices[0].message.content": The Calder lighthouse stands,
            "$.choices[0].finish_reason": content_filter,
          }
