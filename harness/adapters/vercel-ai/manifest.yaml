name: Vercel AI SDK
language: typescript
homepage: https://github.com/vercel/ai
recognisedBy:
  - userAgent: '^ai-sdk-agent/tool-loop ai/(?<version>\S+)'
summary: The AI SDK's ToolLoopAgent, with its own provider for each API.
quick: true
packages:
  [
    ai,
    "@ai-sdk/openai",
    "@ai-sdk/openai-compatible",
    "@ai-sdk/anthropic",
    "@ai-sdk/google",
    "@ai-sdk/mcp",
    "@ai-sdk/provider-utils",
    zod,
  ]
defaultApi: responses
contacts: []
capabilities:
  plain: { via: "The chat model of createOpenAI, from @ai-sdk/openai" }
  structured: { via: Output.object with a zod schema }
  handoff:
    unsupported: The SDK has no handoff. A delegate is called from a tool and returns to its parent.
  subagent: { via: "A tool that calls another ToolLoopAgent, as the subagent guide shows" }
  graph:
    unsupported: >-
      The SDK has no graph or sequence API. Its workflow guide chains calls in ordinary code.
  approval: { via: toolApproval set to user-approval }
  durable: { via: "The approval request in responseMessages, which the caller stores as JSON" }
  conversation: { via: "responseMessages, passed back as messages" }
  guard: { via: A toolApproval function that returns denied }
  stored_conversation: { via: "responseMessages, which the caller stores as JSON after each run" }
  stream: { via: "agent.stream, read through textStream" }
  responses: &responses { via: "The default model of createOpenAI, from @ai-sdk/openai" }
  responses-stream: *responses
  anthropic: &anthropic { via: "createAnthropic, from @ai-sdk/anthropic" }
  anthropic-stream: *anthropic
  gemini: &gemini { via: "createGoogle, from @ai-sdk/google" }
  gemini-stream: *gemini
  mcp: { via: "createMCPClient, from @ai-sdk/mcp" }
  mcp_stdio: { via: Experimental_StdioMCPTransport }
  mcp_servers:
    unsupported: A client has one server, and the caller's own code merges the tools of several.
  mcp_timeout: { via: timeout.toolMs }
  cancel: { via: abortSignal }
  tool_timeout: { via: timeout.toolMs }
  forced_tool: { via: toolChoice set to required }
  retries: { via: maxRetries }
  history_window:
    via: pruneMessages in prepareStep, which drops the tool calls before the last N messages
  fallback_model:
    unsupported: >-
      An agent takes one model. Fallback is a feature of the hosted AI Gateway, and
      fallbackProvider only resolves model names that are unknown.
  thinking: { via: providerOptions.anthropic.thinking }
  prompt_caching: { via: cacheControl on the system message }
  web_search: { via: anthropic.tools.webSearch_20250305 }
  image_results: { via: "toModelOutput, with a file part" }
hardened:
  - name: compatible-provider
    summary: For a server that is not OpenAI's own, use the OpenAI-compatible provider.
    cost: It replays a turn that held only reasoning as an empty message, which some providers refuse.
    mends:
      - dialects/reasoning-content-dropped*
      - dialects/thought-signature-dropped
      - streaming/stream-call-fields-late-or-repeated-a
      - streaming/stream-index-missing-or-reused-a
  - name: full-stream
    summary: Read result.stream instead of textStream, and throw on its error and abort parts.
    cost: With the compatible provider, a whole stream that has no finish reason also raises. So does one whose body stays open until the timeout.
    mends:
      - anthropic/overloaded-in-stream-b
      - dialects/content-as-parts
      - dialects/context-overflow-*
      - model_output/args-wrong-encoding-b
      - responses/responses-ends-badly-a
      - responses/responses-ends-badly-c
      - streaming/mid-stream-error-event-*
      - streaming/stream-cut-a
      - streaming/stream-stall-a
      - streaming/stream-stall-b
      - streaming/stream-error-swallowed*
      - transport/400
      - transport/401
  - name: check-answer
    summary: Raise an error when the answer is empty, cut off, filtered or ended by an error.
    workaround: true
    cost: A run that is meant to end with no text also raises.
    mends:
      - anthropic/max-tokens-in-call*
      - anthropic/refusal-stop
      - dialects/unknown-enum-value-d
      - gemini/bare-error-in-stream-*
      - gemini/empty-stop-*
      - gemini/malformed-function-call
      - gemini/prompt-blocked
      - responses/responses-ends-badly-b
      - model_output/empty-assistant-turn-*
      - model_output/refusal-or-filter-*
      - model_output/length-mid-tool-call-*
      - streaming/stream-cut-a
  - name: abortable-tools
    summary: Stop waiting for a tool when its abort signal fires.
    workaround: true
    cost: The tool's own work goes on, and may still take effect.
    mends: [tool_execution/tool-never-returns*, state/cancel-not-propagated-c]
  - name: distinct-call-ids
    summary: When two tool calls in one reply have the same id, give the second a new one.
    workaround: true
    cost: The server gets back an id that it did not issue. This does not cover streams.
    mends: [dialects/duplicate-call-id-c*]
  - name: drop-commentary
    summary: On the Responses API, remove the model's commentary from a reply.
    workaround: true
    cost: The commentary is not shown to the user, and is not sent back to the model.
    mends: [responses/commentary-before-answer-*]
  - name: resume-paused-turn
    summary: When Anthropic pauses a turn, send it back so that the model can finish.
    workaround: true
    cost: Each call has its own step count and usage. This does not cover streams.
    mends: [anthropic/pause-turn]
  - name: keep-finished-steps
    summary: Collect each step's tool calls and results in onStepEnd, and store them if the run raises.
    workaround: true
    mends: [state/work-lost-on-failure-*]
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
  - name: mcp-structured-content
    summary: Send the model an MCP result's structured content when it has no other.
    workaround: true
    mends: [mcp/structured-only]
  - name: limit-mcp-pages
    summary: Raise an error when an MCP server's tool list does not end.
    workaround: true
    cost: A real list of more than 64 pages is refused too.
    mends: [mcp/paged-tool-list-endless]
