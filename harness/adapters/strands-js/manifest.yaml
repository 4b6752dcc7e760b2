name: Strands Agents (TypeScript)
language: typescript
homepage: https://strandsagents.com
summary: The Agent class of the Strands SDK, with its OpenAI model, which always streams.
packages: ["@strands-agents/sdk", openai, zod]
env:
  AWS_EC2_METADATA_DISABLED: "true"
contacts:
  - what: >-
      Amazon Bedrock, and the EC2 metadata service for credentials when it finds no others, if an
      agent is given no model or only a model's name. An agent with an OpenAIModel contacts neither.
    switch: Pass a model object. AWS_EC2_METADATA_DISABLED=true stops the metadata look-up.
    source: dist/src/agent/agent.js, and dist-es/remoteProvider.js of @aws-sdk/credential-provider-node
defaultApi: responses
controlTools: [strands_structured_output]
capabilities:
  structured: { via: structuredOutputSchema }
  handoff: { via: "Agent.asTool with delegate: true" }
  subagent: { via: Agent.asTool }
  graph: { via: Graph }
  approval: { via: The HumanInTheLoop intervention }
  durable: { via: SessionManager with LocalFileStorage }
  conversation: { via: The agent's own message list }
  guard: { via: A BeforeToolCallEvent hook that sets cancel }
  stored_conversation: { via: SessionManager with LocalFileStorage }
  stream: { via: Agent.stream }
  responses: { via: OpenAIModel with its default api }
  cancel: { via: The cancelSignal option }
  tool_timeout: { via: "AbortSignal.timeout as the cancelSignal, which limits the run" }
  forced_tool:
    unsupported: An agent has no tool-choice setting, short of raw request parameters or middleware of one's own.
hardened:
  - name: one-retry-layer
    summary: Leave retries to the OpenAI client, which waits as long as Retry-After asks.
    mends: [transport/429-x3-retry-after-9]
  - name: turn-limit
    summary: Set a limit on turns, since there is none by default.
    mends: [accounting/runaway-loop]
  - name: run-deadline
    summary: Cancel the run on a timer, since the client's timeout ends when the headers arrive.
    mends: [streaming/stream-stall-a, streaming/stream-stall-b]
