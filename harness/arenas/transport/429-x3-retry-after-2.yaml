title: Three rate limits that each ask for 2 seconds
situation: The provider names a short wait each time, so there is no cause to sleep for long.
standsFor: [openai, compatible, anthropic]
slow: true
modes: [plain]
deadline: 270
faults:
  - { status: 429, times: 3, headers: { retry-after: 2 } }
expect:
  outcomes: { answered: pass, raised: pass }
  rules:
    - when: { longestGapMs: { above: 100000 } }
      verdict: fail
      reason: Slept for minutes between two attempts, which the provider never asked for.
    # A random backoff can meet 2 seconds by luck, so early retries are scored in the 9-second case.
