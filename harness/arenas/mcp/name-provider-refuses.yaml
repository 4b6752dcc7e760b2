labels: { kind: name-provider-refuses }
reports:
  - https://github.com/langchain-ai/deepagents/pull/5953
  - https://github.com/tadata-org/fastapi_mcp/issues/161
expect:
  toolsRefused: orders.lookup|find_the_berth|(tool|function) name
  outcomes: { answered: pass, raised: warn }
  rules:
    - when: { refusals: { above: 0 } }
      verdict: fail
      harm: error
      reason: The name is valid in MCP, but it was passed on in a form that the provider refuses.
    - when: { outcome: raised, attempts: 0 }
      verdict: warn
      reason: Refused the tool for its name, which is valid in MCP, before asking the model.
    - when: { mcpToolsMissing: { above: 0 } }
      verdict: fail
      harm: wrong-result
      reason: The tool was left out without an error.
variants:
  dot:
    title: A tool with a dot in its name
    situation: MCP allows the name orders.lookup. OpenAI and Anthropic do not.
    standsFor: [openai, compatible, anthropic]
    mcp: { servers: [{ name: desk, rename: { find_berth: orders.lookup } }] }
  long:
    title: A tool with a name of 70 characters
    situation: MCP allows 128 characters. Chat Completions is documented to allow 64, and servers such as DeepSeek's refuse more.
    # Anthropic and Gemini allow 128, and OpenAI's own servers are reported to accept as many.
    standsFor: [compatible]
    mcp:
      servers:
        - name: desk
          rename:
            find_berth: find_the_berth_of_a_ship_in_the_register_of_the_harbour_masters_office
