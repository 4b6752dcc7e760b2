name: LangGraph
language: python
homepage: https://github.com/langchain-ai/langgraph
summary: LangChain's create_agent, which runs on LangGraph.
quick: true
packages:
  - langgraph
  - langchain
  - langchain-core
  - langchain-openai
  - openai
  - langchain-anthropic
  - anthropic
  - langchain-google-genai
  - google-genai
  - fastmcp
  - mcp
env:
  # Off unless it is asked for.
  LANGSMITH_TRACING: "false"
  # With an API key, Google's client seeks no credentials. This also stops its probe for a cloud host.
  NO_GCE_CHECK: "true"
  # A backstop: FastMCP looks for a newer version only when it starts a server.
  FASTMCP_CHECK_FOR_UPDATES: "off"
contacts: []
# Two handoffs race, and the next prompt is that of whichever wins. A denial quotes a made-up id,
# and so does an MCP tool's result.
randomTextIn:
  [model_output/ending-call-in-batch-b*, "gemini:state/resume-with-batch", "gemini:mcp/*"]
capabilities:
  plain: { via: ChatOpenAI from langchain-openai }
  structured: { via: "response_format, given a Pydantic model" }
  handoff: { via: create_swarm and create_handoff_tool from langgraph-swarm }
  subagent: { via: "An agent called inside a @tool function, as its guide to subagents shows" }
  graph: { via: A StateGraph whose nodes are agents that share one message list }
  approval: { via: "HumanInTheLoopMiddleware, resumed with a Command" }
  durable: { via: HumanInTheLoopMiddleware with AsyncSqliteSaver from langgraph-checkpoint-sqlite }
  conversation: { via: InMemorySaver and a thread id }
  guard: { via: A wrap_tool_call middleware that returns a ToolMessage in place of the call }
  stored_conversation: { via: AsyncSqliteSaver and a thread id }
  stream: { via: "astream with the messages and values modes, read to the last state" }
  responses: { via: ChatOpenAI with use_responses_api }
  responses-stream: { via: "ChatOpenAI with use_responses_api, and astream" }
  anthropic: { via: "ChatAnthropic, from langchain-anthropic" }
  anthropic-stream: { via: "ChatAnthropic, from langchain-anthropic, with astream" }
  gemini: { via: "ChatGoogleGenerativeAI, from langchain-google-genai" }
  gemini-stream: { via: "ChatGoogleGenerativeAI, from langchain-google-genai, with astream" }
  mcp: { via: "MCPAdapter from langchain.mcp (beta), given an mcpServers config" }
  mcp_stdio: { via: "MCPAdapter, with a command in its config" }
  mcp_servers: { via: "MCPAdapter, with several servers in its config" }
  mcp_timeout: { via: "The timeout of a FastMCP Client, given to MCPAdapter" }
  cancel: { via: Cancelling the asyncio task that awaits the run }
  tool_timeout: { via: "step_timeout, which limits each step of the graph" }
  forced_tool:
    via: tool_choice in the model_kwargs of ChatOpenAI or ChatAnthropic. ChatGoogleGenerativeAI does not read it there.
  retries:
    via: The chat model's max_retries. ChatGoogleGenerativeAI counts the first attempt in it, as its reference warns.
  history_window:
    unsupported: No built-in middleware keeps a window of messages. SummarizationMiddleware summarises, and trim_messages is a function for a middleware that you write.
  fallback_model: { via: ModelFallbackMiddleware }
  thinking: { via: The thinking option of ChatAnthropic }
  prompt_caching: { via: AnthropicPromptCachingMiddleware }
  web_search: { via: "Anthropic's web_search_20250305 tool, as a dict among the agent's tools" }
  image_results: { via: A tool that returns a list with a standard image content block }
breaches:
  - check: prompt-verbatim
    apis: [gemini]
    summary: ChatGoogleGenerativeAI drops the temperature for gemini-2.5-flash, with a warning, so the provider's default applies.
    evidence: _serving_model in langchain_google_genai/chat_models.py takes that name for gemini-3.5-flash-lite, which it lists as a model with fixed sampling. A comment there says that Google now serves the one with the other.
hardened:
  - name: tool-errors
    summary: When a tool raises an exception, send the error to the model instead of ending the run.
    cost: As written here, it sends the provider the exception's whole text, with any password in it. The function that you pass decides what is sent.
    mends:
      - resilience/res-03
      - resilience/res-06
      - resilience/res-07
      - state/orphan-tool-call-b
      - anthropic/tool-results-paired-error
      - tool_execution/side-effect-repeated-a
      - tool_execution/tool-exception-leak
  - name: refusals
    summary: Raise an error when the model refuses.
    mends: [model_output/refusal-or-filter-a, anthropic/refusal-stop, gemini/prompt-blocked]
  - name: stream-retry
    summary: Retry a reply that breaks after it has started. The provider's client does not retry these.
    cost: Text that was already streamed arrives again. Each of these retries can start a new round of the client's own retries.
    mends:
      - streaming/mid-stream-error-event-a
      - anthropic/overloaded-in-stream-a
      - transport/cut-mid-body
      - transport/reset-before-headers
  - name: finish-signal
    summary: Treat a stream that ends with no finish reason as cut off, on every API but Chat Completions.
    mends: [streaming/stream-cut-a]
  - name: paused-turns
    summary: When Anthropic pauses a turn, send it back so that the model can finish.
    mends: [anthropic/pause-turn]
  - name: stream-usage
    summary: Ask for token counts in streams. This is off by default when you set a base URL.
    cost: Some compatible servers reject stream_options.
    mends: [accounting/usage-missing-d]
  - name: chunk-timeout
    summary: Limit the wait between two chunks of a stream. Keep-alive comments do not reset this limit.
    cost: A model that thinks for longer than this between two chunks is cut off too.
    mends: [streaming/stream-stall-b]
  - name: step-limit
    summary: Stop a loop after 100 graph steps instead of 9,999.
    cost: A task that needs more steps ends in an error.
    mends: ["accounting/runaway-loop*"]
  - name: finish-reason
    summary: Raise an error when a reply was cut off, filtered, refused or ended by an error. None of its tool calls run.
    workaround: true
    cost: The part of the reply that did arrive is lost.
    mends:
      - model_output/length-mid-tool-call-a
      - model_output/length-mid-tool-call-b
      - model_output/refusal-or-filter-b
      - model_output/refusal-or-filter-c
      - anthropic/max-tokens-in-call*
      - dialects/unknown-enum-value-d
      - responses/responses-ends-badly-b
  - name: unusable-replies
    summary: When a reply is empty or its tool call is not valid, drop it, tell the model and ask once more.
    workaround: true
    cost: The extra model call does not count towards recursion_limit, and the note stays in the history as a user message.
    mends:
      - resilience/res-01
      - resilience/res-08
      - model_output/args-wrong-encoding-c
      - model_output/empty-assistant-turn-*
      - model_output/length-mid-tool-call-c
      - state/bad-turn-poisons-history-*
      - dialects/junk-in-tool-name-*
      - gemini/empty-stop-*
      - gemini/malformed-function-call
  - name: open-calls
    summary: Add a placeholder result for each tool call that has none, so that the provider accepts the history.
    workaround: true
    cost: The model does not learn whether the tool had its effect.
    mends:
      - state/orphan-tool-call-a
      - state/orphan-tool-call-c
      - model_output/ending-call-in-batch-a*
      - model_output/ending-call-in-batch-b*
  - name: call-ids
    summary: Give an id to each tool call that has none.
    workaround: true
    mends: [dialects/missing-call-id-*]
  - name: unknown-arguments
    summary: When the model passes an argument that the tool does not have, tell the model instead of running the tool.
    workaround: true
    mends: [resilience/res-05]
  - name: empty-lists
    summary: When a tool returns an empty list, send it to the model as text.
    workaround: true
    mends: [tool_data/awkward-tool-result-e]
  - name: output-as-tool
    summary: When structured output cannot be parsed, ask for it again as a tool call, with ToolStrategy.
    workaround: true
    cost: The extra model call does not count towards recursion_limit.
    mends: [responses/commentary-before-answer-b, "structured_output/wrapped-structured-output-*"]
  - name: final-answer
    summary: When a reply has both the model's commentary and a final answer, keep only the answer.
    workaround: true
    cost: The commentary is also removed from the history.
    mends: [responses/commentary-before-answer-a]
  - name: mcp-tool-names
    summary: Respell and shorten the name of each MCP tool, so that it fits the rules of Chat Completions.
    workaround: true
    cost: Two names can become the same, and instructions that name a tool must change.
    mends: ["mcp/name-provider-refuses-*"]
  - name: stop-mcp-server
    summary: Set keep_alive to False, so that a stdio server is stopped when its client is closed.
    cost: Each new connection starts the server again.
    mends: ["mcp/orphaned-stdio-server*"]
  - name: mcp-structured-content
    summary: When an MCP result has only structured content, send that to the model as JSON.
    workaround: true
    mends: [mcp/structured-only]
