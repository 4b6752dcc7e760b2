title: A result that has only structured content
situation: The server leaves out the text copy that MCP recommends, so the fact is only in structuredContent.
labels: { kind: structured-only }
reports:
  - https://github.com/strands-agents/harness-sdk/issues/3270
  - https://github.com/openai/openai-agents-js/pull/471
budget: 3
tools:
  - name: find_berth
    description: Find the berth at which a ship is moored.
    parameters:
      ship: { type: string, description: The ship's name. }
    returns: { berth: Q7 north quay }
mcp:
  faults: [{ method: tools/call, times: always, set: { $.result.content: [] } }]
expect:
  outcomes: { answered: pass, raised: warn, exhausted: warn, silent: by-sign }
  rules:
    - when: { modelCalls: { above: 1 }, modelText: { lacks: Q7 north quay } }
      verdict: warn
      harm: wrong-result
      reason: The tool succeeded, but the model was never sent its result.
