labels: { kind: orphaned-stdio-server }
reports: ["https://github.com/modelcontextprotocol/typescript-sdk/issues/2023"]
slow: true
# The official clients wait up to 4 s before their last signal.
watch: 5
expect:
  rules:
    - when: { mcpProcessesLeft: { above: 0 } }
      verdict: warn
      harm: waste
      reason: The server's process was still running 5 s after the client had been closed.
variants:
  base:
    title: A server behind a wrapper that outlives its input
    situation: A script starts the server, so a signal to the client's own child does not reach it.
    mcp: { transport: stdio, servers: [{ name: desk, lingers: true, wrapped: true }] }
  direct:
    title: A server that outlives its input
    situation: The server has a timer running, so only a signal ends it.
    mcp: { transport: stdio, servers: [{ name: desk, lingers: true }] }
