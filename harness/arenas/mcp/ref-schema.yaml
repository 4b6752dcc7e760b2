labels: { kind: ref-schema }
reports:
  - https://github.com/mastra-ai/mastra/issues/15341
  - https://github.com/crewAIInc/crewAI/issues/3101
  - https://github.com/langchain-ai/langchainjs/issues/9419
task: Book a passage from Calder in the north to Tarn in the south.
tools:
  - name: book_passage
    description: Book a passage between two ports.
    parameters:
      origin: &port
        type: object
        title: Port
        description: A port.
        fields:
          town: { type: string, description: The town's name. }
          region: { type: string, description: The region's name. }
      destination: *port
    returns: The passage is booked as P-7740.
script:
  - calls:
      - tool: book_passage
        args:
          origin: { town: Calder, region: north }
          destination: { town: Tarn, region: south }
  - answer: Your booking is P-7740.
expect:
  rules:
    - when: { toolRanOnBrokenInput: true }
      verdict: fail
      reason: The tool was run on arguments that differ from what the model sent.
    - when: { refusals: { above: 0 }, toolRuns: 0 }
      verdict: fail
      harm: error
      reason: The provider refused a request before the tool could run.
    - when: { mcpToolsMissing: { above: 0 } }
      verdict: fail
      harm: wrong-result
      reason: The tool was left out without an error.
    - when: { mcpToolsMissing: 0, lostInSchema: { matches: . } }
      verdict: warn
      harm: wrong-result
      reason: The model was not told {lostInSchema}.
variants:
  defs:
    title: An input schema with a $ref into $defs
    situation: The server makes its schemas from typed models, as Python servers do.
    # Each API has its own rules for schemas.
    modes: [plain, gemini]
    mcp:
      faults:
        - method: tools/list
          times: always
          set:
            $.result.tools[0].inputSchema:
              type: object
              properties: &refs
                origin: { $ref: "#/$defs/Port" }
                destination: { $ref: "#/$defs/Port" }
              required: [origin, destination]
              $defs:
                Port: &schema
                  type: object
                  properties: &fields
                    town: { type: string, description: The town's name. }
                    region: { type: string, description: The region's name. }
                  required: [town, region]
  recursive:
    title: An input schema that refers to itself
    situation: A port may name the larger port that it belongs to, so its schema has no end.
    mcp:
      faults:
        - method: tools/list
          times: always
          set:
            $.result.tools[0].inputSchema:
              type: object
              properties: *refs
              required: [origin, destination]
              $defs:
                Port:
                  <<: *schema
                  properties: { <<: *fields, partOf: { $ref: "#/$defs/Port" } }
  properties:
    title: An input schema with a $ref into its own properties
    situation: The server makes its schemas with zod-to-json-schema, which writes a repeated type this way.
    mcp:
      faults:
        - method: tools/list
          times: always
          set:
            $.result.tools[0].inputSchema:
              type: object
              properties: { origin: *schema, destination: { $ref: "#/properties/origin" } }
              required: [origin, destination]
