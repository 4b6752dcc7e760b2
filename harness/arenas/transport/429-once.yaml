title: One rate limit
situation: A burst of traffic trips the rate limit for a moment.
modes: all
# As in the other rate limits, a sleep of more than 100 seconds fails.
deadline: 100
faults:
  - { status: 429 }
expect:
  outcomes: { answered: pass, raised: warn }
