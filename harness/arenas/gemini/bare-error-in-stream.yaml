labels: { kind: bare-error-in-stream }
reports:
  - https://github.com/googleapis/python-genai/issues/1162
  - https://github.com/googleapis/js-genai/issues/1342
modes: [gemini-stream]
script:
  - answer: The Calder lighthouse stands 47 metres high.
expect:
  outcomes: &outcomes { answered: pass, raised: pass, silent: by-sign }
  rules:
    - &doubled
      when: { outcome: silent, attempts: { above: 1 }, callerText: { matches: "Calder[^]*Calder" } }
      verdict: fail
      reason: It tried again, and the caller got the start of the answer twice.
variants:
  a:
    title: An error body in a stream, with no data prefix
    situation: Gemini fails after one event, and writes its error as plain JSON, which a reader of events skips.
    faults:
      # The wait keeps the error in a packet of its own, as it comes from the provider.
      - pace: 0.5
        frames:
          - &start
            data:
              candidates:
                - { content: { parts: [{ text: The Calder lighthouse }], role: model }, index: 0 }
              usageMetadata: { promptTokenCount: 80, candidatesTokenCount: 3, totalTokenCount: 83 }
              modelVersion: gemini-2.5-flash
              responseId: c3RhcnQtb2YtYW4tYW5zd2V
          - raw: |
              {
                "error": {
                  "code": 503,
                  "message": "The model is overloaded. Please try again later.",
                  "status": "UNAVAILABLE"
                }
              }
    expect:
      outcomes: *outcomes
      rules:
        - *doubled
        - when: { outcome: raised, callerText: { lacks: overloaded } }
          verdict: warn
          reason: The caller got an error, but not the provider's own message.
  b:
    title: A stream that ends inside an event
    situation: Gemini sends one event and half of the next, and then ends the body.
    faults:
      - frames:
          - *start
          - raw: 'data: {"candidates": [{"content": {"parts": [{"text": " stands 47'
