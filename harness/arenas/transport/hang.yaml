title: A provider that never answers
situation: The connection opens and nothing ever comes back, so only the timeout ends the wait.
timeout: 5
slow: true
modes: [plain, responses, anthropic, gemini]
deadline: 270
contract: [timeout-honoured]
faults:
  - { times: always, stop: { at: start, then: hang } }
expect:
  outcomes: { raised: pass }
