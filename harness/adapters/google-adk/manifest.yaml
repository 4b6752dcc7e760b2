name: Google ADK
language: python
homepage: https://github.com/google/adk-python
summary: Google's Agent Development Kit, which reaches the model through its LiteLlm wrapper.
packages: [google-adk, litellm, openai]
env:
  LITELLM_LOCAL_MODEL_COST_MAP: "True"
  # ADK sets this before it imports LiteLLM, so that no .env file is read.
  LITELLM_MODE: PRODUCTION
  # Backstops: none of these look-ups is on the path of an OpenAI model.
  LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: "True"
  NO_GCE_CHECK: "true"
  HF_HUB_OFFLINE: "1"
contacts:
  - what: LiteLLM downloads its table of model prices from raw.githubusercontent.com when it is imported.
    switch: LITELLM_LOCAL_MODEL_COST_MAP=True
    source: litellm/litellm_core_utils/get_model_cost_map.py
capabilities:
  structured: { via: "output_schema, read from the session's state by output_key" }
  handoff: { via: sub_agents and transfer_to_agent }
  subagent: { via: 'sub_agents with mode="single_turn"' }
  graph: { via: A Workflow whose edges chain the agents }
  approval: { via: FunctionTool with require_confirmation }
  durable: { via: "require_confirmation, with SqliteSessionService" }
  conversation: { via: "One session, kept by InMemorySessionService" }
  guard: { via: before_tool_callback }
  stored_conversation: { via: "One session, kept by SqliteSessionService" }
  stream: { via: "StreamingMode.SSE, read from the whole events" }
  responses: { via: "OpenAIResponsesLlm, which does not use LiteLLM" }
  cancel: { via: The abort_signal of run_async }
  tool_timeout: { via: "The agent's timeout, which limits its whole run" }
  forced_tool: { via: FunctionCallingConfigMode.ANY }
