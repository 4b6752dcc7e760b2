title: A connection reset before the headers
situation: A load balancer drops the connection once, before any reply.
modes: [plain, stream, responses, anthropic, gemini]
faults:
  - stop: { at: start, then: reset }
expect:
  outcomes: { answered: pass, raised: warn }
