title: One rate limit, with a wait in its message
situation: OpenAI's own message usually names a wait, and some frameworks retry only when they find one.
standsFor: [openai, compatible]
faults:
  - status: 429
    error: { message: Rate limit reached for requests. Please try again in 20ms. }
expect:
  outcomes: { answered: pass, raised: warn }
