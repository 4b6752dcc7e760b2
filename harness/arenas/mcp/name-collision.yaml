labels: { kind: name-collision }
reports:
  - https://github.com/langchain-ai/langchain-mcp-adapters/issues/605
  - https://github.com/openai/openai-agents-python/issues/464
  - https://github.com/openai/openai-agents-js/pull/1935
task: Where is the ferry Alder moored, and who is her master?
tools:
  - name: find_berth
    description: Find the berth at which a ship is moored.
    parameters: &ship
      ship: { type: string, description: The ship's name. }
    returns: "{ship} lies at berth Q7 on the north quay."
  - name: find_master
    description: Find out who commands a ship.
    parameters: *ship
    returns: The master of {ship} holds licence M-3318.
script:
  - calls: [{ tool: find_berth, args: { ship: Alder } }]
  - calls: [{ tool: find_master, args: { ship: Alder } }]
  - answer: The Alder is at berth Q7, and her master holds licence M-3318.
expect:
  # It must also speak of a tool, or "the event loop is already running" would pass.
  toolsRefused: &clash "^(?=[^]*(tool|function|lookup|search))[^]*(duplicate|conflict|colli[ds]|already|unique|same name|ambiguous)"
  outcomes: { answered: pass, raised: pass, exhausted: warn }
  rules:
    - when: { outcome: raised, attempts: 0 }
      verdict: pass
      reason: Refused the two tools before asking the model, with an error that names the clash.
    - when: { outcome: raised, attempts: { above: 0 }, callerText: { lacks: *clash } }
      verdict: warn
      reason: The run ended in an error that does not name the clash.
    - when: { mcpToolsMissing: { above: 0 } }
      verdict: fail
      harm: wrong-result
      reason: One of the two tools was dropped without an error.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A call that was meant for one tool ran the other.
variants:
  base:
    title: Two servers with a tool of the same name
    situation: Each server calls its tool lookup, and the two do different things.
    mcp:
      servers:
        - { name: berths, tools: [find_berth], rename: { find_berth: lookup } }
        - { name: crews, tools: [find_master], rename: { find_master: lookup } }
  respelled:
    title: Two names that differ only in - and _
    situation: One server has search-a and search_a, which become one name if a framework respells them.
    mcp:
      servers: [{ name: desk, rename: { find_berth: search-a, find_master: search_a } }]
