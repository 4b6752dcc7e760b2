name: Pydantic AI
language: python
homepage: https://github.com/pydantic/pydantic-ai
summary: The Pydantic team's agent framework, as the slim package with its OpenAI extra.
defaultApi: responses
packages: [pydantic-ai-slim, openai, httpx2]
env:
  PYDANTIC_AI_NO_VERSION_CHECK: "1"
contacts:
  - what: info.pydantic.dev for the newest version, at most daily, when it shows its start-up banner
    switch: PYDANTIC_AI_NO_VERSION_CHECK=1
    source: pydantic_ai/_version_check.py
capabilities:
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
  cancel: { via: Cancelling the asyncio task }
  tool_timeout: { via: The agent's tool_timeout }
  forced_tool: { via: "tool_choice: required in the model settings" }
