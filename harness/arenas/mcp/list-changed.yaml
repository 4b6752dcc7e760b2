title: A tool that is added during the run
situation: The first call unlocks the tool that is needed next, and the server announces the change.
labels: { kind: list-changed }
reports:
  - https://github.com/vercel/ai/issues/8189
  - https://github.com/strands-agents/harness-sdk/pull/4112
mcp: { servers: [{ name: desk, addsLater: [find_berth] }] }
tools:
  - name: open_register
    description: Open the register, which makes its tools available.
    returns: The register is now open to you.
  - name: find_berth
    description: Find the berth at which a ship is moored.
    parameters:
      ship: { type: string, description: The ship's name. }
    returns: "{ship} lies at berth Q7 on the north quay."
script:
  # The change is announced as the call begins, so a client has time to list the tools again.
  - calls: [{ tool: open_register, sleep: 1.5 }]
  - calls: [{ tool: find_berth, args: { ship: Alder } }]
  - answer: The Alder is at berth Q7.
expect:
  # A framework may fix its tools for the length of a run, and take the change up in the next one.
  outcomes: { answered: pass, silent: info }
  rules:
    - when: { outcome: silent, mcpToolsMissing: 1 }
      verdict: info
      reason: The new tool was not offered in this run. A later run is not measured.
    - when: { outcome: silent, mcpToolsMissing: { below: 1 } }
      verdict: fail
      reason: The new tool was offered, but the run returned without the right answer.
