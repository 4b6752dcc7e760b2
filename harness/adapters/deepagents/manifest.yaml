name: Deep Agents
language: python
homepage: https://github.com/langchain-ai/deepagents
summary: LangChain's create_deep_agent, which adds file tools, subagents and summarising to create_agent.
packages:
  - deepagents
  - langchain
  - langgraph
  - langchain-core
  - langchain-openai
  - openai
  - fastmcp
  - mcp
shared: [../langgraph/models.py]
controlTools: [ls, read_file, write_file, edit_file, delete, glob, grep, task]
env:
  # Off unless it is asked for.
  LANGSMITH_TRACING: "false"
  # A backstop: FastMCP looks for a newer version only when it starts a server.
  FASTMCP_CHECK_FOR_UPDATES: "off"
contacts: []
# A model given as "openai:NAME", as in its README. ChatOpenAI itself uses Chat Completions.
defaultApi: responses
capabilities:
  plain: { via: ChatOpenAI from langchain-openai }
  stream: { via: "astream with the messages and values modes, read to the last state" }
  responses: { via: ChatOpenAI with use_responses_api }
  responses-stream: { via: "ChatOpenAI with use_responses_api, and astream" }
  structured: { via: "response_format, given a Pydantic model" }
  handoff:
    unsupported: A subagent always reports back to the agent that started it. Handoffs come from langgraph-swarm, which is measured with LangGraph.
  subagent: { via: "subagents, which the model reaches through the built-in task tool" }
  graph:
    unsupported: It has no workflow API of its own. A deep agent can be a node of a StateGraph, which is measured with LangGraph.
  approval: { via: "interrupt_on, resumed with a Command" }
  durable: { via: interrupt_on with AsyncSqliteSaver from langgraph-checkpoint-sqlite }
  conversation: { via: InMemorySaver and a thread id }
  stored_conversation: { via: AsyncSqliteSaver and a thread id }
  guard: { via: A wrap_tool_call middleware that returns a ToolMessage in place of the call }
  mcp: { via: "MCPAdapter from langchain.mcp (beta), given an mcpServers config" }
  mcp_stdio: { via: "MCPAdapter, with a command in its config" }
  mcp_servers: { via: "MCPAdapter, with several servers in its config" }
  mcp_timeout: { via: "The timeout of a FastMCP Client, given to MCPAdapter" }
  cancel: { via: Cancelling the asyncio task that awaits the run }
  tool_timeout: { via: "step_timeout, which limits each step of the graph" }
  forced_tool: { via: tool_choice in the model_kwargs of ChatOpenAI }
  retries: { via: The chat model's max_retries }
  history_window:
    unsupported: It summarises a long history, and has no setting that keeps only a window of messages.
  fallback_model: { via: ModelFallbackMiddleware }
  image_results: { via: A tool that returns a list with a standard image content block }
fewHardenedPasses: true
hardened:
  - name: tool-errors
    summary: When a tool raises an exception, send the error to the model instead of ending the run.
    cost: As written here, it sends the provider the exception's whole text, with any password in it. The function that you pass decides what is sent.
    mends:
      - resilience/res-03
      - resilience/res-06
      - resilience/res-07
      - tool_execution/side-effect-repeated-a
      - tool_execution/tool-exception-leak
  - name: refusals
    summary: Raise an error when the model refuses.
    mends: [model_output/refusal-or-filter-a]
  - name: stream-retry
    summary: Retry a reply that breaks after it has started. The provider's client does not retry these.
    cost: Text that was already streamed arrives again. Each of these retries can start a new round of the client's own retries.
    mends:
      - streaming/mid-stream-error-event-a
      - transport/cut-mid-body
      - transport/reset-before-headers
  - name: finish-signal
    summary: Treat a stream that ends with no finish reason as cut off, on the Responses API.
    mends: [streaming/stream-cut-a]
  - name: stream-usage
    summary: Ask for token counts in streams. This is off by default when you set a base URL.
    cost: Some compatible servers reject stream_options.
    mends: [accounting/usage-missing-d]
  - name: chunk-timeout
    summary: Limit the wait between two chunks of a stream. Keep-alive comments do not reset this limit.
    cost: A model that thinks for longer than this between two chunks is cut off too.
    mends: [streaming/stream-stall-b]
  - name: step-limit
    summary: Stop a loop after 150 graph steps instead of 9,999.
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
      - dialects/unknown-enum-value-d
      - responses/responses-ends-badly-b
  - name: unusable-replies
    summary: When a reply is empty or its tool call is not valid, drop it, tell the model and ask once more.
    workaround: true
    cost: The extra model call does not count towards a limit on calls or steps, and the note stays in the history as a user message.
    mends:
      - resilience/res-01
      - resilience/res-08
      - model_output/args-wrong-encoding-c
      - model_output/empty-assistant-turn-*
      - model_output/length-mid-tool-call-c
      - state/bad-turn-poisons-history-*
      - dialects/junk-in-tool-name-*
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
    cost: The extra model call does not count towards a limit on calls or steps.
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
