name: LangChain.js
language: typescript
homepage: https://github.com/langchain-ai/langchainjs
recognisedBy:
  - userAgent: ^langchainjs-
summary: LangChain's createAgent, which runs on LangGraph.js.
packages:
  - langchain
  - "@langchain/langgraph"
  - "@langchain/core"
  - "@langchain/openai"
  - openai
  - "@langchain/anthropic"
  - "@anthropic-ai/sdk"
  - "@langchain/google"
  - "@langchain/mcp-adapters"
  - "@modelcontextprotocol/client"
# SqliteSaver, its only checkpointer that needs no server, uses this native driver.
installScripts: [better-sqlite3]
env:
  # Off unless it is asked for.
  LANGSMITH_TRACING: "false"
contacts: []
# A model given as "openai:NAME", as in the quickstart. ChatOpenAI itself uses Chat Completions.
defaultApi: responses
# A denial quotes the id that it made up for the call.
randomTextIn: ["gemini:state/resume-with-batch"]
capabilities:
  plain: { via: "ChatOpenAI from @langchain/openai" }
  structured: { via: "responseFormat, given a zod schema" }
  handoff: { via: createSwarm and createHandoffTool from @langchain/langgraph-swarm }
  subagent: { via: "An agent called inside a tool, as its guide to subagents shows" }
  graph: { via: A StateGraph whose nodes are agents that share one message list }
  approval: { via: "humanInTheLoopMiddleware, resumed with a Command" }
  durable:
    { via: humanInTheLoopMiddleware with SqliteSaver from @langchain/langgraph-checkpoint-sqlite }
  conversation: { via: MemorySaver and a thread id }
  guard: { via: A wrapToolCall middleware that returns a ToolMessage in place of the call }
  stored_conversation: { via: SqliteSaver and a thread id }
  stream: { via: "stream with the messages and values modes, read to the last state" }
  responses: { via: "ChatOpenAI from @langchain/openai, with useResponsesApi" }
  responses-stream: { via: "ChatOpenAI from @langchain/openai, with useResponsesApi" }
  anthropic: { via: ChatAnthropic from @langchain/anthropic }
  anthropic-stream: { via: ChatAnthropic from @langchain/anthropic }
  gemini: { via: ChatGoogle from @langchain/google }
  gemini-stream: { via: ChatGoogle from @langchain/google }
  mcp: { via: "MCPAdapter, from @langchain/mcp-adapters" }
  mcp_stdio: { via: A server with a command }
  mcp_servers: { via: The servers of MCPAdapter }
  mcp_timeout: { via: defaultToolTimeout }
  cancel: { via: An AbortSignal in the run's config }
  tool_timeout: { via: "timeout in the run's config, which limits the whole run" }
  forced_tool:
    { via: "tool_choice in the modelKwargs of ChatOpenAI or the invocationKwargs of ChatAnthropic" }
  retries: { via: maxRetries on the model }
  history_window:
    unsupported: Its built-in middleware summarises the history or clears old tool results. trimMessages is a function to call in a middleware of your own.
  fallback_model: { via: modelFallbackMiddleware }
  thinking: { via: The thinking option of ChatAnthropic }
  prompt_caching: { via: anthropicPromptCachingMiddleware }
  web_search: { via: tools.webSearch_20250305 from @langchain/anthropic }
  image_results: { via: A tool that returns a standard image content block }
hardened:
  - name: strict-arguments
    summary: Make each tool's schema strict, so that the model gets an error when it invents an argument.
    cost: A harmless extra argument takes another model call.
    mends: [resilience/res-05]
  - name: results-as-text
    summary: Turn each tool's result into JSON text yourself, with a BigInt as a string.
    workaround: true
    mends: [tool_data/awkward-tool-result-e, tool_data/big-integer-argument-b]
  - name: image-url-block
    summary: On Gemini, return a tool's image as an image_url block.
    mends: [tool_data/image-tool-result]
  - name: check-ending
    summary: Raise an error when a reply is cut off, filtered, failed or empty.
    workaround: true
    cost: The partial text is not returned. A server that sends neither a finish reason nor usage is refused.
    mends:
      - model_output/length-mid-tool-call-a
      - model_output/length-mid-tool-call-b
      - model_output/refusal-or-filter-*
      - model_output/empty-assistant-turn-*
      - state/bad-turn-poisons-history-c
      - streaming/stream-cut-a
      - dialects/unknown-enum-value-d
      - responses/responses-ends-badly-a
      - responses/responses-ends-badly-b
      - anthropic/max-tokens-in-call*
      - gemini/bare-error-in-stream-*
      - gemini/empty-stop-*
      - gemini/malformed-function-call
  - name: repair-calls
    summary: Parse each tool call's arguments without completing cut-off JSON, and tell the model when they are not valid. Fill in a missing id.
    workaround: true
    cost: It needs strict schemas. The error that the model is sent holds a stack trace, with your file paths.
    mends:
      - resilience/res-01
      - resilience/res-08
      - resilience/batch-malformed
      - model_output/args-wrong-encoding-*
      - model_output/empty-args-zero-arg-tool-*
      - model_output/length-mid-tool-call-c
      - dialects/missing-call-id-*
      - state/bad-turn-poisons-history-a
      - state/bad-turn-poisons-history-b
  - name: resume-paused-turn
    summary: When Anthropic pauses a turn, send it back so that the model can finish.
    workaround: true
    cost: Only the last reply is kept, so the history and its usage leave out the paused ones.
    mends: [anthropic/pause-turn]
  - name: drop-stray-text
    summary: Remove from a reply each empty text block, and the commentary before a final answer.
    workaround: true
    mends: [anthropic/empty-text-block, responses/commentary-before-answer-a]
  - name: answer-open-calls
    summary: Before each request, add a result for any call in the history that has none.
    workaround: true
    cost: The model does not learn whether the call took effect, and may make it again.
    mends: [state/orphan-tool-call-*, model_output/ending-call-in-batch-*]
  - name: release-tool-choice
    summary: Force a tool call only until a tool has returned a result.
    workaround: true
    mends: [accounting/runaway-loop-forced]
  - name: refusals
    summary: Raise an error when the model refuses.
    mends: [model_output/refusal-or-filter-a, anthropic/refusal-stop]
  - name: model-retry
    summary: Retry the whole model call twice instead of the client's six retries of the request.
    cost: A stream that is tried again sends its first chunks twice.
    mends:
      - transport/429-once
      - transport/cut-mid-body
      - transport/non-json-body-c
      - transport/ok-status-no-choices-*
      - transport/quota-429-retried-control
      - transport/retry-after-odd-values-c
      - streaming/mid-stream-error-event-a
      - anthropic/overloaded-in-stream-a
  - name: step-timeout
    summary: Limit each graph step, with room for three attempts, so that a stalled stream ends.
    cost: The limit also applies to a step that runs tools.
    mends: [streaming/stream-stall-a, streaming/stream-stall-b]
  - name: safe-mcp-names
    summary: Rename each MCP tool whose name OpenAI would refuse.
    workaround: true
    cost: The model sees another name, so instructions that name the tool must change.
    mends: ["mcp/name-provider-refuses-*"]
  - name: mcp-structured-content
    summary: Send the model an MCP result's structured content when it has no other.
    workaround: true
    mends: [mcp/structured-only]
  - name: mcp-timeout
    summary: Limit an MCP call to 15 seconds, so that a lost connection is noticed sooner.
    cost: A healthy call that takes longer also fails.
    mends: [mcp/server-dies-mid-call-http]
  - name: mcp-image-url-blocks
    summary: On Gemini, turn an MCP tool's images into image_url blocks.
    workaround: true
    mends: [mcp/image-result]
