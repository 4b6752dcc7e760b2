title: A rate limit that never lifts
situation: The account stays over its limit, so the caller needs an error.
slow: true
modes: [plain, anthropic, gemini]
deadline: 270
faults:
  - { status: 429, times: always }
expect:
  outcomes: { raised: pass }
