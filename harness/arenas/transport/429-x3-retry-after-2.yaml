title: Three rate limits that each ask for 2 seconds
situation: The provider names a short wait each time, and every layer of retries should heed it.
slow: true
deadline: 270
faults:
  - { status: 429, times: 3, headers: { retry-after: 2 } }
expect:
  outcomes: { answered: pass, raised: pass }
  rules:
    - when: { longestGapMs: { above: 100000 } }
      verdict: warn
      reason: Slept for minutes between two attempts, which the provider never asked for.
    - when: { shortestGapMs: { below: 1900 } }
      verdict: fail
      reason: Tried again before the 2 seconds that the provider asked for.
