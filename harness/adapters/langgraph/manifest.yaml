name: LangGraph
language: python
homepage: https://github.com/langchain-ai/langgraph
summary: LangChain's create_agent, which runs on LangGraph.
quick: true
packages: [langgraph, langchain, langchain-core, langchain-openai, openai]
env:
  # Off unless it is asked for.
  LANGSMITH_TRACING: "false"
contacts: []
capabilities:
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
  cancel: { via: Cancelling the asyncio task that awaits the run }
  tool_timeout: { via: "step_timeout, which limits each step of the graph" }
  forced_tool: { via: A wrap_model_call middleware that sets the request's tool_choice }
hardened:
  - name: tool-errors
    summary: Tell the model of a tool's exception, in place of ending the run.
    mends: [resilience/res-03, resilience/res-06, resilience/res-07, state/orphan-tool-call-b]
  - name: refusals
    summary: Raise an error when the model refuses.
    mends: [model_output/refusal-or-filter-a]
  - name: stream-retry
    summary: Retry a stream that breaks after it has begun, which the client leaves alone.
    mends: [transport/cut-mid-body, streaming/mid-stream-error-event-a]
  - name: stream-usage
    summary: Ask for usage in streams, which is off when a base URL is set.
    mends: [accounting/usage-missing-d]
  - name: chunk-timeout
    summary: Limit the wait between chunks, which keep-alive comments do not reset.
    mends: [streaming/stream-stall-b]
  - name: step-limit
    summary: Stop a loop after 100 graph steps, in place of 9,999.
    mends: ["accounting/runaway-loop*"]
