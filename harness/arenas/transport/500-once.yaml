title: One server error
situation: The provider fails once and then recovers.
modes: [plain, stream, responses, anthropic, gemini]
faults:
  - { status: 500 }
expect:
  outcomes: { answered: pass, raised: warn }
