situation: The provider turns a streaming request down, and the caller has only the quickstart's loop and a try.
labels: { kind: stream-error-swallowed }
reports: ["https://github.com/vercel/ai/issues/4726"]
expect:
  outcomes: { raised: pass }
  rules:
    - when: { outcome: silent }
      verdict: fail
      reason: The loop ended with no output and no error.
variants:
  base:
    title: A 401 on a streaming request
    faults:
      - { status: 401, times: always }
  "429":
    title: A lasting 429 on a streaming request
    slow: true
    deadline: 270
    faults:
      - { status: 429, times: always }
