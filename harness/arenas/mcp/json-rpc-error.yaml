title: A JSON-RPC error on one call
situation: The server fails inside, once, and the same call would work if the model made it again.
labels: { kind: json-rpc-error }
reports:
  - https://github.com/openai/openai-agents-python/issues/879
  - https://github.com/google/adk-python/issues/3355
mcp:
  faults:
    - { method: tools/call, error: { code: -32603, message: The berth register is restarting. } }
expect:
  # MCP leaves it to the client whether the model hears of a protocol error.
  outcomes: { answered: pass, raised: pass, exhausted: warn, silent: by-sign }
  rules:
    - when: { outcome: raised, callerText: { lacks: register is restarting|-32603 } }
      verdict: warn
      reason: The error holds neither the server's code nor its message.
