name: Pydantic AI
language: python
homepage: https://github.com/pydantic/pydantic-ai
recognisedBy:
  - userAgent: 'pydantic-ai/(?<version>\S+)'
summary: The Pydantic team's agent framework, as the slim package with its OpenAI, Anthropic and Google extras.
# The first example in its README uses Anthropic. The later ones use OpenAI's Responses API.
defaultApi: anthropic
packages: [pydantic-ai-slim, openai, anthropic, google-genai, httpx2, fastmcp-slim, mcp]
env:
  PYDANTIC_AI_NO_VERSION_CHECK: "1"
  # With an API key, Google's client seeks no credentials. This also stops its probe for a cloud host.
  NO_GCE_CHECK: "true"
contacts:
  - what: info.pydantic.dev for the newest version, at most daily, when it shows its start-up banner
    switch: PYDANTIC_AI_NO_VERSION_CHECK=1
    source: pydantic_ai/_version_check.py
capabilities:
  plain: { via: OpenAIChatModel }
  structured: { via: output_type with a Pydantic model }
  handoff: { via: An output function that runs the next agent on the history so far }
  subagent: { via: "Agent delegation: a tool that runs the delegate and shares its usage" }
  graph: { via: "pydantic-graph's GraphBuilder, with one step for each agent" }
  approval: { via: "requires_approval, DeferredToolRequests and DeferredToolResults" }
  durable: { via: "The paused run's Conversation, stored as JSON by ConversationTypeAdapter" }
  conversation: { via: "message_history, from the last result's all_messages()" }
  guard: { via: A before_tool_execute hook that raises SkipToolExecution }
  stored_conversation: { via: "all_messages_json(), written to a file after each run" }
  stream: { via: "run_stream, read with get_output()" }
  responses: { via: OpenAIResponsesModel }
  responses-stream: { via: "OpenAIResponsesModel, with run_stream" }
  anthropic: { via: "AnthropicModel, from pydantic-ai-slim[anthropic]" }
  anthropic-stream: { via: "AnthropicModel, from pydantic-ai-slim[anthropic], with run_stream" }
  gemini: { via: "GoogleModel, from pydantic-ai-slim[google]" }
  gemini-stream: { via: "GoogleModel, from pydantic-ai-slim[google], with run_stream" }
  mcp: { via: "MCPToolset, from pydantic-ai-slim[mcp]" }
  mcp_stdio: { via: "MCPToolset, with FastMCP's StdioTransport" }
  mcp_servers: { via: The agent's toolsets }
  mcp_timeout: { via: The read_timeout of MCPToolset }
  cancel: { via: Cancelling the asyncio task }
  tool_timeout: { via: The agent's tool_timeout }
  forced_tool:
    via: tool_choice in extra_body, since its own setting refuses a fixed value. GoogleModel takes no extra_body.
  retries: { via: The max_retries model setting }
  history_window:
    unsupported: ProcessHistory runs a function that you write. SlidingWindowCompaction is in another package, pydantic-ai-harness, and CompactionThreshold starts it by a count of tokens.
  fallback_model: { via: The ModelFallback capability }
  thinking: { via: The anthropic_thinking model setting }
  prompt_caching: { via: The Caching capability }
  web_search: { via: The WebSearch capability }
  image_results: { via: A tool that returns BinaryContent }
hardened:
  - name: tool-errors
    summary: When a tool raises an exception, send the error to the model instead of ending the run.
    workaround: true
    cost: As written here, it sends the provider the exception's whole text, with any password in it.
    mends:
      - resilience/res-03
      - resilience/res-06
      - resilience/res-07
      - tool_execution/side-effect-repeated-a
      - tool_execution/tool-exception-leak
  - name: content-filter
    summary: Raise an error when the provider's content filter cuts an answer short.
    mends: [model_output/refusal-or-filter-c]
  - name: typed-retries
    summary: Turn the provider client's retries off, and let Pydantic AI decide by the kind of error whether to retry.
    mends:
      - transport/quota-429-retried
      - transport/429-once
      - transport/500-once
      - transport/500-after-tool
      - transport/cut-mid-body
      - transport/reset-before-headers
      - streaming/mid-stream-error-event-a
      - anthropic/overloaded-in-stream-a
      - gemini/retry-info
  - name: request-deadline
    summary: Limit the time of the whole request, and not only the wait for each chunk.
    cost: A healthy reply that takes longer is ended too.
    mends: [streaming/stream-stall-b]
  - name: require-finish-reason
    summary: Treat a stream that ends with no finish reason as cut off.
    cost: It also refuses a whole answer from a server that never sends a finish reason.
    mends: [streaming/stream-cut-a]
  - name: running-usage
    summary: Read the token counts on each chunk as a running total, so that they are not added up.
    cost: A server that reports each chunk's own share is then counted too low.
    mends: [accounting/usage-miscounted-a]
  - name: stream-events
    summary: Stream with run_stream_events, which goes on to the end of the run. run_stream stops at the first text.
    mends:
      - model_output/text-with-tool-call
      - model_output/empty-assistant-turn-*
      - model_output/ending-call-in-batch-*
  - name: repair-replies
    summary: Repair missing or malformed tool call ids, names, arguments and token counts before a reply is validated.
    workaround: true
    mends:
      - accounting/usage-missing-c
      - dialects/junk-in-tool-name-*
      - dialects/missing-call-id-b
      - model_output/args-wrong-encoding-b
      - model_output/empty-args-zero-arg-tool-b
  - name: distinct-ids
    summary: When the tool calls of one reply share an id, add a number to each id.
    workaround: true
    cost: The provider gets back ids that it did not send.
    mends: [dialects/duplicate-call-id-b, "dialects/duplicate-call-id-c*"]
  - name: unfinished-replies
    summary: Raise an error when an answer was cut off, or ended in the provider's error.
    workaround: true
    cost: The part of the answer that did arrive is lost.
    mends:
      - anthropic/max-tokens-in-call-text
      - dialects/unknown-enum-value-d
      - responses/responses-ends-badly-b
      - streaming/stream-cut-a
  - name: final-answer
    summary: When a reply has both the model's commentary and a final answer, keep only the answer.
    workaround: true
    cost: The commentary is also removed from the history.
    mends: [responses/commentary-before-answer-a]
  - name: cancelled-history
    summary: Take the history of a cancelled run from its CancelledError.
    workaround: true
    mends: [state/work-lost-on-failure-b]
  - name: force-once
    summary: Force a tool call on the first step only, as Pydantic AI's documentation advises.
    workaround: true
    mends: [accounting/runaway-loop-forced]
  - name: mcp-tool-names
    summary: Respell and shorten the name of each MCP tool, so that it fits the rules of Chat Completions.
    workaround: true
    cost: Two names can become the same, and instructions that name a tool must change.
    mends: ["mcp/name-provider-refuses-*"]
  - name: stop-mcp-server
    summary: Set keep_alive to False, so that a stdio server is stopped when its client is closed.
    cost: Each new connection starts the server again.
    mends: ["mcp/orphaned-stdio-server*"]
