title: Three rate limits that each ask for 9 seconds
situation: The provider names a wait that no usual backoff reaches, and every layer of retries should heed it.
standsFor: [openai, compatible, anthropic]
slow: true
modes: [plain]
deadline: 285
faults:
  - { status: 429, times: 3, headers: { retry-after: 9 } }
expect:
  outcomes: { answered: pass, raised: pass }
  rules:
    - when: { longestGapMs: { above: 100000 } }
      verdict: fail
      reason: Slept for minutes between two attempts, which the provider never asked for.
    - when: { shortestGapMs: { below: 8900 } }
      verdict: warn
      reason: Tried again before the 9 seconds that the provider asked for.
