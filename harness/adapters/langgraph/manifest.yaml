name: LangGraph
language: python
homepage: https://github.com/langchain-ai/langgraph
summary: LangChain's create_agent, which runs on LangGraph.
quick: true
packages: [langgraph, langchain, langchain-core, langchain-openai, openai]
env:
  LANGSMITH_TRACING: "false"
