title: One rate limit
situation: A burst of traffic trips the rate limit for a moment.
faults:
  - { status: 429 }
expect:
  outcomes: { answered: pass, raised: warn }
