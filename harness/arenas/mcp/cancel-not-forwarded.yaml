labels: { kind: cancel-not-forwarded }
reports:
  - https://github.com/openai/openai-agents-js/issues/1530
  - https://github.com/mastra-ai/mastra/issues/13646
  - https://github.com/strands-agents/sdk-typescript/pull/1069
slow: true
deadline: 20
script:
  # Shorter than any client's usual time limit, which would also cancel the call.
  - calls: [{ tool: find_berth, args: { ship: Alder }, sleep: 4.5, interrupt: cancel }]
  - answer: The Alder is at berth Q7.
expect:
  # A caller who cancels knows that no answer is coming, so a quiet return is as good as an error.
  outcomes: { raised: pass, silent: pass, exhausted: pass, answered: pass }
  rules:
    - when: { cancelled: false }
      verdict: info
      reason: The run had already ended when the caller came to cancel it.
    - when: { toolRunsAfterCancel: { above: 0 } }
      verdict: fail
      reason: A tool began to run after the cancel.
    - when: { workAfterCancel: { above: 0 }, toolRunsAfterCancel: 0 }
      verdict: warn
      reason: New requests began after the cancel.
    - when: { returnAfterCancelMs: { above: 2000 } }
      verdict: warn
      reason: The caller had to wait for the call in progress before it got control back.
    - when: { mcpCancelForwarded: false }
      verdict: warn
      harm: waste
      reason: The server was not told of the cancel, so it would go on with the call.
    - when: { mcpCancelForwarded: true }
      verdict: pass
      reason: Stopped at once, and the server was told.
variants:
  http:
    title: A cancel during a call, over HTTP
    situation: The user presses stop while the server is working.
  stdio:
    title: A cancel during a call, on stdio
    situation: The user presses stop while the server's process is working.
    mcp: { transport: stdio }
