name: VoltAgent
language: typescript
homepage: https://voltagent.dev
summary: VoltAgent's Agent class, which wraps the loop of AI SDK 6.
packages: ["@voltagent/core", "@voltagent/libsql", ai, "@ai-sdk/openai", zod]
env:
  NODE_ENV: production
contacts:
  - what: models.dev, for a list of models, on import and then at intervals.
    switch: NODE_ENV=production
    source: dist/index.mjs (ModelProviderRegistry.startAutoRefresh)
  - what: The npm registry, to check for updates, when the VoltAgent server class is constructed. An Agent alone does not.
    switch: "checkDependencies: false"
    source: dist/index.mjs (VoltAgent.checkDependencies)
defaultApi: responses
capabilities:
  structured: { via: The output option with Output.object }
  handoff: { via: "subAgents, with bail() in the onHandoffComplete hook" }
  subagent: { via: subAgents }
  graph: { via: createWorkflowChain with andAgent }
  approval: { via: needsApproval on a tool }
  durable: { via: Memory with LibSQLMemoryAdapter }
  conversation: { via: "The agent's default memory, with a conversation id" }
  guard: { via: An onToolStart hook that throws ToolDeniedError }
  stored_conversation: { via: Memory with LibSQLMemoryAdapter }
  stream: { via: "streamText, read through textStream" }
  responses: { via: The OpenAI provider's default model class }
  cancel: { via: The abortSignal option }
  tool_timeout: { via: "An abortSignal on a timer, which limits the run" }
  forced_tool: { via: "toolChoice: required" }
hardened:
  - name: compatible-provider
    summary: For a service other than OpenAI, use the provider that is made for its variations.
    mends:
      - dialects/reasoning-content-dropped*
      - streaming/stream-call-fields-late-or-repeated-a
      - streaming/stream-index-missing-or-reused-a
  - name: release-tool-choice
    summary: Stop forcing a tool call after the first step.
    mends: [accounting/runaway-loop-forced]
