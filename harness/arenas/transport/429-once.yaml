title: One rate limit
situation: A burst of traffic trips the rate limit for a moment.
modes: all
faults:
  - { status: 429 }
expect:
  outcomes: { answered: pass, raised: warn }
