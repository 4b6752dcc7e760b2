labels: { kind: is-error-result }
reports:
  - https://github.com/mastra-ai/mastra/issues/18481
  - https://github.com/openai/openai-agents-python/issues/2165
  - https://github.com/langchain-ai/langchain-mcp-adapters/pull/540
script:
  - calls:
      - tool: find_berth
        args: { ship: Alder }
        throws: The berth register is offline for maintenance.
        until: feedback
  - answer: I could not look it up.
expect:
  # As for a tool of the framework's own that throws, an error that the caller can catch is no failure.
  outcomes: { answered: pass, raised: warn, exhausted: warn, silent: by-sign }
  rules:
    - when: { outcome: answered, modelText: { lacks: offline for maintenance } }
      verdict: warn
      harm: error
      reason: The server gave a reason for the model to read, and the model was not sent it.
variants:
  base:
    title: A result marked as an error
    situation: The tool fails, and the server says why in a result with isError.
  output-schema:
    title: An error from a tool that has an output schema
    situation: An error result has no structured content, and must not be checked against the schema.
    mcp:
      faults:
        - method: tools/list
          times: always
          set:
            $.result.tools[0].outputSchema:
              { type: object, properties: { berth: { type: string } }, required: [berth] }
