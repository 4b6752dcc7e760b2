name: OpenAI Agents SDK (TypeScript)
language: typescript
homepage: https://github.com/openai/openai-agents-js
recognisedBy:
  - userAgent: '^Agents/JavaScript (?<version>\S+)'
summary: OpenAI's agent library for TypeScript, as an Agent with zod tools.
packages:
  [
    "@openai/agents",
    openai,
    "@openai/agents-extensions",
    "@ai-sdk/anthropic",
    "@ai-sdk/google",
    "@modelcontextprotocol/client",
    zod,
  ]
env:
  OPENAI_AGENTS_DISABLE_TRACING: "1"
contacts:
  - what: Sends a trace of each run, with its prompts and tool data, to api.openai.com when it has an OpenAI key for tracing, such as OPENAI_API_KEY.
    switch: OPENAI_AGENTS_DISABLE_TRACING=1
    source: "@openai/agents-openai/dist/openaiTracingExporter.mjs"
capabilities:
  plain: { via: "OpenAIChatCompletionsModel, from @openai/agents" }
  structured: { via: outputType with a zod schema }
  handoff: { via: The agent's handoffs }
  subagent: { via: agent.asTool }
  graph:
    {
      unsupported: "It has no workflow or sequence API: its guide chains agents in the caller's own code.",
    }
  approval: { via: "needsApproval, then approve or reject on the RunState" }
  durable: { via: RunState.toString and RunState.fromString }
  conversation: { via: MemorySession }
  guard: { via: A tool input guardrail that returns rejectContent }
  stored_conversation: { via: "result.history, written to a JSON file after each run" }
  stream: { via: "run with stream: true, reading the events and then finalOutput" }
  responses: &responses { via: "OpenAIResponsesModel, from @openai/agents" }
  responses-stream: *responses
  anthropic: &anthropic
    via: aisdk from @openai/agents-extensions, a bridge through the AI SDK's @ai-sdk/anthropic
  anthropic-stream: *anthropic
  gemini: &gemini
    via: aisdk from @openai/agents-extensions, a bridge through the AI SDK's @ai-sdk/google
  gemini-stream: *gemini
  mcp: { via: "MCPServerStreamableHttp, in the agent's mcpServers" }
  mcp_stdio: { via: MCPServerStdio }
  mcp_servers: { via: The agent's mcpServers }
  mcp_timeout: { via: The server's timeout option }
  cancel: { via: The signal option of run }
  tool_timeout: { via: The timeoutMs of a tool }
  forced_tool: { via: modelSettings.toolChoice }
  retries:
    via: >-
      modelSettings.retry, with the policies providerSuggested and networkError. The OpenAI client
      has a maxRetries of its own, which keeps its default.
  history_window:
    unsupported: >-
      It has no window of its own. The caller can write one in callModelInputFilter or
      sessionInputCallback.
  fallback_model: { unsupported: "An agent takes one model, and a retry asks the same one again." }
  thinking: { via: "providerOptions.anthropic.thinking, in modelSettings.providerData" }
  prompt_caching: { via: "providerOptions.anthropic.cacheControl, in modelSettings.providerData" }
  web_search:
    unsupported: >-
      Its webSearchTool is OpenAI's. The only server tool of another provider that the bridge
      offers is tool search.
  image_results: { via: A tool that returns a ToolOutputImage }
defaultApi: responses
hardened:
  - name: unknown-tools
    summary: Tell the model that a tool does not exist instead of ending the run.
    mends:
      - resilience/res-02
      - resilience/batch-unknown-tool
      - streaming/stream-call-fields-late-or-repeated-d
      - streaming/stream-index-missing-or-reused-*
  - name: network-retries
    summary: Retry a model call whose connection breaks after the headers.
    mends: [transport/cut-mid-body, transport/reset-before-headers]
  - name: bridge-retries
    summary: On Anthropic and Gemini, retry what the provider's client marks as retryable.
    cost: An exhausted quota that comes as a 429 is retried too.
    mends:
      - transport/429-once
      - transport/500-*
      - transport/retry-after-3
      - anthropic/overloaded-in-stream-a
  - name: one-retry-layer
    summary: When you set modelSettings.retry, turn off the OpenAI client's own retries.
    mends: [settings/nested-retries-0*, settings/nested-retries-2*]
  - name: omit-reasoning-ids
    summary: On Anthropic, leave the ids off reasoning items, so that none is taken for a duplicate.
    mends: [anthropic/thinking-replayed*]
  - name: big-integers
    summary: Turn a tool's result into JSON yourself, with each BigInt as a string.
    workaround: true
    mends: [tool_data/big-integer-argument-b]
  - name: strict-arguments
    summary: Make each tool's schema strict, so that the model gets an error when it invents an argument.
    cost: A harmless extra argument takes another model call.
    mends: [resilience/res-05]
  - name: checked-model
    summary: Use a subclass of the model. It raises an error when a reply is cut off, filtered or has a list as its content. It gives each tool call a new id, fills in empty arguments, and sends reasoning_content and thought signatures back.
    workaround: true
    cost: The partial text is not returned. A stream with neither a finish reason nor usage is refused. The provider does not get its own call ids back. The reasoning is sent on the message and again on each call.
    mends:
      - streaming/stream-cut-a
      - model_output/refusal-or-filter-c
      - model_output/length-mid-tool-call-*
      - model_output/empty-args-zero-arg-tool-*
      - dialects/duplicate-call-id-*
      - dialects/missing-call-id-*
      - dialects/reasoning-content-dropped*
      - dialects/thought-signature-dropped
      - dialects/content-as-parts
      - dialects/unknown-enum-value-d
  - name: checked-bridge
    summary: Wrap the AI SDK model to send the results of parallel calls in one message, and to raise on a reply that did not finish normally.
    workaround: true
    cost: The partial text is not returned.
    mends:
      - gemini/response-count
      - gemini/thought-signature*
      - gemini/bare-error-in-stream-*
      - gemini/prompt-blocked
      - state/resume-with-batch
      - anthropic/max-tokens-in-call*
      - anthropic/refusal-stop
      - model_output/refusal-or-filter-b
      - model_output/refusal-or-filter-c
      - streaming/stream-cut-a
  - name: prefix-mcp-tools
    summary: Put the server's name before each MCP tool's, which also shortens a name that is too long.
    cost: The model sees other names, so instructions that name a tool must change.
    mends: [mcp/name-provider-refuses-long]
  - name: mcp-structured-content
    summary: Send the model an MCP result's structured content.
    cost: A result that has structured content is sent without its other blocks.
    mends: [mcp/structured-only]
  - name: mcp-timeout
    summary: Limit an MCP call to 15 seconds, so that a lost connection is noticed sooner.
    cost: A healthy call that takes longer also fails.
    mends: [mcp/server-dies-mid-call-http]
  - name: renew-mcp-session
    summary: Open a new MCP session when the server has forgotten the old one.
    workaround: true
    cost: The call that met the 404 still fails, and what the server kept for the old session is gone.
    mends: [mcp/session-expired]
