title: Three rate limits in a row
situation: The rate limit outlasts the two retries that the official clients make.
slow: true
modes: [plain, responses, anthropic, gemini]
# Long enough to see a four-minute sleep end.
deadline: 270
faults:
  - { status: 429, times: 3 }
expect:
  outcomes: { answered: pass, raised: pass }
  rules:
    - when: { longestGapMs: { above: 100000 } }
      verdict: fail
      reason: Slept for minutes between two attempts, which the provider never asked for.
