title: A rate limit that asks for 3 seconds
situation: The provider says when to come back.
standsFor: [openai, compatible, anthropic]
modes: [plain, stream, responses, anthropic]
# As in the other rate limits, a sleep of more than 100 seconds fails.
deadline: 100
faults:
  - { status: 429, headers: { retry-after: 3 } }
expect:
  outcomes: { answered: pass, raised: warn }
  rules:
    - when: { shortestGapMs: { below: 2900 } }
      verdict: warn
      reason: Tried again before the 3 seconds that the provider asked for.
