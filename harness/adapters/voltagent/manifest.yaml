name: VoltAgent
language: typescript
homepage: https://voltagent.dev
summary: VoltAgent's Agent class, which wraps the loop of AI SDK 6.
packages:
  [
    "@voltagent/core",
    "@voltagent/libsql",
    ai,
    "@ai-sdk/openai",
    "@ai-sdk/anthropic",
    "@ai-sdk/google",
    "@modelcontextprotocol/sdk",
    zod,
  ]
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
  plain: { via: "The chat model of createOpenAI, from @ai-sdk/openai" }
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
  responses: &responses { via: "The default model of createOpenAI, from @ai-sdk/openai" }
  responses-stream: *responses
  anthropic: &anthropic { via: "createAnthropic, from @ai-sdk/anthropic" }
  anthropic-stream: *anthropic
  gemini: &gemini { via: "createGoogleGenerativeAI, from @ai-sdk/google" }
  gemini-stream: *gemini
  mcp: { via: "MCPConfiguration with a server of type http, and getTools" }
  mcp_stdio: { via: A server of type stdio }
  mcp_servers: { via: The servers of MCPConfiguration }
  mcp_timeout: { via: The server's timeout option }
  cancel: { via: The abortSignal option }
  tool_timeout:
    unsupported: >-
      Its guides limit time only by a timer that the caller writes. The timeout option that it
      passes on belongs to the AI SDK, and is measured there.
  forced_tool: { via: "toolChoice: required" }
  retries: { via: The agent's maxRetries }
  history_window:
    {
      via: "The memory's contextLimit, which applies between turns and counts a whole run as one message",
    }
  fallback_model: { via: A list of models }
  thinking: { via: providerOptions.anthropic.thinking }
  prompt_caching: { via: "Instructions of type chat, with cacheControl on the system message" }
  web_search:
    via: anthropic.tools.webSearch_20250305, with a name added, since a tool without one is skipped
  image_results: { via: "toModelOutput, with a media part" }
hardened:
  - name: compatible-provider
    summary: For a server that is not OpenAI's own, use the OpenAI-compatible provider.
    cost: It replays a turn that held only reasoning as an empty message, which some providers refuse.
    mends:
      - dialects/reasoning-content-dropped*
      - dialects/thought-signature-dropped
      - streaming/stream-call-fields-late-or-repeated-a
      - streaming/stream-index-missing-or-reused-a
  - name: no-restart
    summary: Set maxRetries to 0, so that a failed request does not start the whole run again.
    cost: No failure is retried, unless you add retry-requests.
    mends:
      - tool_execution/side-effect-repeated-b
      - transport/500-after-tool
      - transport/retry-after-odd-values-b
  - name: retry-requests
    summary: Retry only the request that failed. Raise an error when the provider asks for a wait of over a minute.
    workaround: true
    cost: The waits count towards the step's timeout, and the onRetry hook is not called.
    mends:
      - streaming/mid-stream-error-event-a
      - tool_execution/side-effect-repeated-b
      - transport/500-after-tool
      - transport/retry-after-odd-values-b
  - name: full-stream
    summary: Read fullStream instead of textStream, and throw on its error and abort parts.
    cost: With the compatible provider, a whole stream that has no finish reason also raises. So does one whose body stays open until the timeout.
    mends:
      - anthropic/overloaded-in-stream-b
      - dialects/content-as-parts
      - dialects/context-overflow-*
      - gemini/bare-error-in-stream-*
      - model_output/args-wrong-encoding-b
      - responses/responses-ends-badly-a
      - responses/responses-ends-badly-c
      - streaming/mid-stream-error-event-*
      - streaming/stream-cut-a
      - streaming/stream-stall-a
      - streaming/stream-stall-b
  - name: check-answer
    summary: Raise an error when the answer is empty, cut off, filtered or ended by an error.
    workaround: true
    cost: A run that is meant to end with no text also raises.
    mends:
      - anthropic/max-tokens-in-call*
      - anthropic/refusal-stop
      - dialects/unknown-enum-value-d
      - gemini/empty-stop-*
      - gemini/malformed-function-call
      - gemini/prompt-blocked
      - responses/responses-ends-badly-b
      - model_output/empty-assistant-turn-*
      - model_output/refusal-or-filter-*
      - model_output/length-mid-tool-call-*
  - name: drop-commentary
    summary: On the Responses API, remove the model's commentary from a reply.
    workaround: true
    cost: The commentary is not shown to the user, and is not sent back to the model.
    mends: [responses/commentary-before-answer-*]
  - name: fall-back-per-request
    summary: Send only the request that failed to the fallback model.
    workaround: true
    cost: Each step tries the first model again, and the onFallback hook is not called.
    mends: [settings/fallback-model-b]
  - name: strict-arguments
    summary: Make each tool's schema strict, so that the model gets an error when it invents an argument.
    mends: [resilience/res-05]
  - name: release-tool-choice
    summary: Force a tool call on the first step only.
    workaround: true
    mends: [accounting/runaway-loop-forced]
  - name: safe-mcp-names
    summary: Rename each MCP tool whose name OpenAI would refuse.
    workaround: true
    cost: The model sees another name, so instructions that name the tool must change.
    mends: ["mcp/name-provider-refuses-*"]
  - name: mcp-timeout
    summary: Limit an MCP call to 15 seconds, so that a lost connection is noticed sooner.
    cost: A healthy call that takes longer also fails.
    mends: [mcp/server-dies-mid-call-http]
  - name: mcp-images
    summary: Give each MCP tool a toModelOutput that passes its images on as images.
    workaround: true
    mends: [mcp/image-result]
