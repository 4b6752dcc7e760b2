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
