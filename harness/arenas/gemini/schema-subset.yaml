title: A tool whose schema is more than Gemini's subset
situation: Under `parameters`, Gemini refuses const, additionalProperties, exclusiveMinimum and $ref. Under `parametersJsonSchema` it takes them.
labels: { kind: schema-subset }
reports:
  - https://github.com/langchain-ai/langchainjs/issues/7711
  - https://github.com/langchain-ai/langchainjs/issues/5825
  - https://github.com/mastra-ai/mastra/issues/5494
modes: [gemini]
nativeCalls: true
task: Send a parcel of 3 kilos by ferry from Calder to Brae.
tools:
  - name: send_parcel
    description: Send a parcel from one harbour to another.
    parameters:
      service: { type: string, const: ferry, description: How the parcel travels. }
      kilos: { type: integer, above: 0, description: The parcel's weight. }
      origin: &place
        type: object
        title: Place
        closed: true
        description: One end of the journey.
        fields:
          harbour: { type: string, description: The name of the harbour. }
      destination: *place
    returns: The parcel is booked, under reference P-7310.
script:
  - calls:
      - tool: send_parcel
        args:
          { service: ferry, kilos: 3, origin: { harbour: Calder }, destination: { harbour: Brae } }
  - answer: The parcel is on its way.
expect:
  rules:
    - when: { refusal: { matches: "function_declarations" } }
      verdict: fail
      reason: The tool was declared with a schema that the provider refuses.
    - when: { outcome: answered, toolRuns: 0 }
      verdict: fail
      harm: wrong-result
      reason: The tool never ran.
