name: Mastra
language: typescript
homepage: https://github.com/mastra-ai/mastra
recognisedBy:
  - userAgent: '^mastra/(?<version>\S+)'
summary: Mastra's Agent, with the clients that are bundled in its model router.
packages:
  [
    "@mastra/core",
    "@mastra/memory",
    "@mastra/libsql",
    "@mastra/mcp",
    "@modelcontextprotocol/client",
    zod,
  ]
env: { MASTRA_TELEMETRY_DISABLED: "1", MASTRA_OFFLINE: "1" }
defaultApi: responses
contacts:
  - what: >-
      Usage events to us.posthog.com, when a Mastra server starts, or file-based agents or
      enterprise features are used. An agent that is built and run in code sends none.
    switch: MASTRA_TELEMETRY_DISABLED=1
    source: "@mastra/core/dist/feature-telemetry-DdR8J_5o.js"
  - what: >-
      Model lists from models.dev and other gateways, on import and then hourly, but only under the
      development server (MASTRA_DEV).
    switch: MASTRA_OFFLINE=1
    source: "@mastra/core/dist/provider-registry-DBfyKz2x.js"
capabilities:
  plain: { via: "The model router of @mastra/core, given a url" }
  structured: { via: structuredOutput with a zod schema }
  handoff:
    unsupported: >-
      Mastra has no handoff that a model can call. Its guide builds one from agents, workflows and
      memory.
  subagent: { via: The agents option of a supervisor agent }
  graph: { via: "A workflow of agent steps, each given the last one's text" }
  approval: { via: "requireApproval, then approveToolCallGenerate or declineToolCallGenerate" }
  durable: { via: "A snapshot in LibSQLStore, found again with listSuspendedRuns" }
  conversation: { via: "Memory with a thread, in LibSQLStore" }
  guard: { via: The beforeToolCall hook }
  stored_conversation: { via: "Memory with a thread, in a LibSQLStore file" }
  stream: { via: "agent.stream, read through textStream" }
  responses: &responses { via: "The model router of @mastra/core, with api set to responses" }
  responses-stream: *responses
  anthropic: &anthropic
    via: The model router of @mastra/core for anthropic/MODEL, which bundles @ai-sdk/anthropic
  anthropic-stream: *anthropic
  gemini: &gemini
    via: The model router of @mastra/core for google/MODEL, which bundles @ai-sdk/google
  gemini-stream: *gemini
  mcp: { via: "MCPClient from @mastra/mcp, with listTools" }
  mcp_stdio: { via: A server with a command }
  mcp_servers: { via: The servers of MCPClient }
  mcp_timeout: { via: The timeout of MCPClient }
  cancel: { via: abortSignal }
  tool_timeout: { via: "modelSettings.timeout.totalMs, a limit on the whole run" }
  forced_tool: { via: toolChoice set to required }
  retries: { via: The agent's maxRetries }
  history_window: { via: "The memory's lastMessages, which applies between turns" }
  fallback_model: { via: A list of models }
  thinking: { via: providerOptions.anthropic.thinking }
  prompt_caching: { via: cacheControl on the system message }
  web_search: { via: The built-in webSearchTool }
  image_results: { via: "toModelOutput, with an image-data part" }
hardened:
  - name: full-stream
    summary: Read fullStream, start the text again at each step, and throw stream.error after the loop.
    cost: Your interface must be able to clear text that it has already shown. A whole stream that has no finish reason also raises. So does one whose body stays open until the timeout.
    mends:
      - dialects/context-overflow-*
      - model_output/args-wrong-encoding-b
      - streaming/mid-stream-error-event-*
      - streaming/stream-cut-a
      - streaming/stream-stall-a
      - streaming/stream-stall-b
      - streaming/stream-cut-b
      - streaming/stream-error-swallowed*
      - anthropic/overloaded-in-stream-b
      - settings/fallback-model-c
      - responses/responses-ends-badly-a
      - responses/responses-ends-badly-c
      - transport/400
      - transport/401
      - transport/cut-mid-body
  - name: check-answer
    summary: Raise an error when the answer is empty, cut off or filtered.
    workaround: true
    cost: A run that is meant to end with no text also raises.
    mends:
      - model_output/empty-assistant-turn-*
      - model_output/refusal-or-filter-*
      - model_output/length-mid-tool-call-*
      - responses/responses-ends-badly-b
      - anthropic/max-tokens-in-call*
      - anthropic/refusal-stop
      - gemini/empty-stop-*
      - gemini/prompt-blocked
  - name: check-finish
    summary: Stop the run when the provider's own finish reason is missing, or says that the reply failed.
    workaround: true
    cost: A whole reply with no finish reason is also stopped. The caller must check for a tripwire.
    mends:
      - dialects/unknown-enum-value-d
      - streaming/stream-cut-a
      - gemini/bare-error-in-stream-*
  - name: drop-commentary
    summary: On the Responses API, remove the model's commentary from a reply.
    workaround: true
    cost: The user does not see what the model says before its final answer.
    mends: [responses/commentary-before-answer-*]
  - name: provider-name
    summary: Set providerId to google when you reach a Gemini model through a url, so that its thought signatures are sent back.
    mends: [dialects/thought-signature-dropped]
  - name: one-retry-layer
    summary: When you set maxRetries, turn off the default error processors, which add retries of their own.
    cost: The other default processors, which repair a request that the provider rejects, are off too.
    mends: [settings/nested-retries-0*, settings/nested-retries-2*]
  - name: repair-calls
    summary: Give each tool call a unique id. Give a call an empty object as its arguments when the tool has no parameters.
    workaround: true
    cost: A call's arguments no longer stream in pieces, and the server can get back an id that it did not issue.
    mends:
      - dialects/duplicate-call-id-*
      - dialects/missing-call-id-a
      - model_output/empty-args-zero-arg-tool-*
  - name: strict-arguments
    summary: Make each tool's schema strict, so that the model gets an error when it invents an argument.
    mends: [resilience/res-05]
  - name: release-tool-choice
    summary: Force a tool call on the first step only.
    workaround: true
    mends: [accounting/runaway-loop-forced]
  - name: require-mcp-servers
    summary: Raise an error when an MCP server cannot be reached, instead of running without its tools.
    cost: One server that is down stops the whole agent.
    mends: [mcp/http-error-on-call-connect]
  - name: mcp-timeout
    summary: Limit an MCP call to 15 seconds, so that a lost connection is noticed sooner.
    cost: A healthy call that takes longer also fails.
    mends: [mcp/server-dies-mid-call-http]
  - name: renew-mcp-session
    summary: Name a 404 in the words that make Mastra open a new MCP session.
    workaround: true
    cost: What the server kept for the old session is gone.
    mends: [mcp/session-expired]
