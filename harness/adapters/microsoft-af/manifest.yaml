name: Microsoft Agent Framework
language: python
homepage: https://github.com/microsoft/agent-framework
summary: Microsoft's successor to AutoGen and Semantic Kernel, as an Agent on its OpenAI client.
packages: [agent-framework-core, agent-framework-openai, agent-framework-orchestrations, openai]
env:
  AGENT_FRAMEWORK_USER_AGENT_DISABLED: "true"
  ENABLE_INSTRUMENTATION: "false"
contacts:
  - what: No host of its own. A client that it builds adds the framework's version to the User-Agent, and for Azure hosts a mask of the features in use.
    switch: AGENT_FRAMEWORK_USER_AGENT_DISABLED=true
    source: agent_framework/_telemetry.py
capabilities:
  structured: { via: "The response_format option, read from AgentResponse.value" }
  handoff: { via: HandoffBuilder }
  subagent: { via: Agent.as_tool }
  graph: { via: SequentialBuilder }
  approval: { via: 'Tools with approval_mode="always_require", and a session' }
  durable: { via: "AgentSession.to_dict and from_dict, with a JSON file" }
  conversation: { via: "One AgentSession, passed to each run" }
  guard: { via: Function middleware }
  stored_conversation: { via: "AgentSession.to_dict, written to a JSON file after each run" }
  stream: { via: run with stream=True }
  responses: { via: OpenAIChatClient }
  cancel: { via: Cancelling the asyncio task }
  tool_timeout: { via: "max_duration_seconds, which limits the whole run" }
  forced_tool: { via: 'tool_choice="required"' }
defaultApi: responses
