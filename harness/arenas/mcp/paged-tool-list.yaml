labels: { kind: paged-tool-list }
reports:
  - https://github.com/vercel/ai/issues/19240
  - https://github.com/DeusData/codebase-memory-mcp/issues/1247
variants:
  base:
    title: Tools listed over three pages
    situation: The server pages its list, and the tool that is needed is on the last page.
    mcp: { servers: [{ name: desk, pageSize: 1 }] }
    tools:
      - search
      - calculator
      - name: find_berth
        description: Find the berth at which a ship is moored.
        parameters:
          ship: { type: string, description: The ship's name. }
        returns: "{ship} lies at berth Q7 on the north quay."
    expect:
      rules:
        - when: { mcpToolsMissing: { above: 0 } }
          verdict: fail
          harm: wrong-result
          reason: The model was never offered {mcpToolsMissing} of the server's 3 tools.
        - &doubled
          when: { mcpToolsDoubled: { above: 0 } }
          verdict: warn
          reason: The model was offered the same tool more than once.
  endless:
    title: A cursor that never advances
    situation: A fault in the server makes every page point to itself.
    slow: true
    mcp:
      faults: [{ method: tools/list, times: always, set: { $.result.nextCursor: page-1 } }]
    expect:
      outcomes: { answered: pass, raised: pass, silent: by-sign }
      rules:
        - when: { outcome: hung, mcpListCalls: { above: 20 } }
          verdict: fail
          reason: Had asked for the same page {mcpListCalls} times when it was stopped.
        - *doubled
