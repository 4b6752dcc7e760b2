title: A rate limit that asks for 9 seconds
situation: The provider says when to come back, and the wait is longer than any usual backoff.
standsFor: [openai, compatible, anthropic]
slow: true
modes: [plain]
faults:
  - { status: 429, headers: { retry-after: 9 } }
expect:
  outcomes: { answered: pass, raised: warn }
  rules:
    - when: { shortestGapMs: { below: 8900 } }
      verdict: warn
      reason: Tried again before the 9 seconds that the provider asked for.
