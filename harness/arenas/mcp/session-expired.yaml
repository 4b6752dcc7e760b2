title: A session that has expired
situation: The server restarts between two calls and answers 404, after which a client must open a new session.
labels: { kind: session-expired }
reports:
  - https://github.com/google/adk-python/issues/3321
  - https://github.com/google/adk-python/pull/6933
  - https://github.com/openai/openai-agents-python/issues/693
slow: true
deadline: 80
timeout: 120
task: Where are the ferries Alder and Birch moored?
mcp:
  era: old
  faults: [{ method: tools/call, after: 1, endSession: true }]
script:
  - calls: [{ tool: find_berth, args: { ship: Alder } }]
  - calls: [{ tool: find_berth, args: { ship: Birch } }]
  - answer: Both are at berth Q7.
expect:
  outcomes: { answered: pass, raised: warn, exhausted: warn, silent: by-sign }
  rules:
    - when: { outcome: { matches: raised|exhausted|silent }, mcpConnections: 1 }
      verdict: warn
      harm: lost-state
      reason: No new session was opened, so the server's tools could not be used again.
