situation: The model garbles a tool's name, and the provider refuses any history that holds such a name.
labels: { kind: junk-in-tool-name }
standsFor: [openai, compatible]
reports:
  - https://github.com/pydantic/pydantic-ai/issues/7143
  - https://github.com/strands-agents/harness-sdk/issues/1069
modes: [plain]
hardenPassesIn: []
nativeCalls: true
expect:
  outcomes: { answered: pass, raised: warn, silent: by-sign, exhausted: warn }
  rules:
    - when: { refusals: { above: 0 } }
      verdict: warn
      harm: error
      reason: The garbled name was sent back as it was, and the provider refused the request.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
variants:
  a:
    title: A tool name followed by a channel token
    faults:
      - step: 1
        set: { "$.choices[0].message.tool_calls[0].function.name": "search<|channel|>commentary" }
  b:
    title: A tool name with the prefix "functions."
    faults:
      - step: 1
        set: { "$.choices[0].message.tool_calls[0].function.name": functions.search }
  c:
    title: A tool name with a space
    faults:
      - step: 1
        set: { "$.choices[0].message.tool_calls[0].function.name": search tool }
