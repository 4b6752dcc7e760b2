name: LangChain.js
language: typescript
homepage: https://github.com/langchain-ai/langchainjs
summary: LangChain's createAgent, which runs on LangGraph.js.
packages: [langchain, "@langchain/langgraph", "@langchain/core", "@langchain/openai", openai]
# SqliteSaver, its only checkpointer that needs no server, uses this native driver.
installScripts: [better-sqlite3]
env:
  # Off unless it is asked for.
  LANGSMITH_TRACING: "false"
contacts: []
# A model given as "openai:NAME", as in the quickstart. ChatOpenAI itself uses Chat Completions.
defaultApi: responses
capabilities:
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
  responses: { via: ChatOpenAI with useResponsesApi }
  cancel: { via: An AbortSignal in the run's config }
  tool_timeout: { via: "timeout in the run's config, which limits the whole run" }
  forced_tool: { via: A wrapModelCall middleware that sets the request's toolChoice }
hardened:
  - name: refusals
    summary: Raise an error when the model refuses.
    mends: [model_output/refusal-or-filter-a]
  - name: model-retry
    summary: Retry the whole model call twice, in place of the client's six retries of the request.
    mends:
      - transport/429-once
      - transport/cut-mid-body
      - transport/non-json-body-c
      - transport/ok-status-no-choices-*
      - transport/quota-429-retried-control
      - transport/retry-after-odd-values-c
      - streaming/mid-stream-error-event-a
  - name: step-timeout
    summary: Limit each graph step, with room for three attempts, so that a stalled stream ends.
    mends: [streaming/stream-stall-a, streaming/stream-stall-b]
