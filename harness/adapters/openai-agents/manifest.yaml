name: OpenAI Agents SDK (Python)
language: python
homepage: https://github.com/openai/openai-agents-python
summary: OpenAI's agent library for Python, as an Agent with function tools.
packages: [openai-agents, openai]
env:
  OPENAI_AGENTS_DISABLE_TRACING: "1"
contacts:
  - what: Sends a trace of each run, with its prompts and tool data, to api.openai.com when it has an OpenAI key for tracing, such as OPENAI_API_KEY.
    switch: OPENAI_AGENTS_DISABLE_TRACING=1
    source: agents/tracing/processors.py
capabilities:
  structured: { via: output_type with a pydantic model }
  handoff: { via: The agent's handoffs }
  subagent: { via: Agent.as_tool }
  graph:
    {
      unsupported: "It has no workflow or sequence API: its guide chains agents in the caller's own code.",
    }
  approval: { via: "needs_approval, then approve or reject on the RunState" }
  durable: { via: RunState.to_string and RunState.from_string }
  conversation: { via: "SQLiteSession, in memory" }
  guard: { via: A tool input guardrail that returns reject_content }
  stored_conversation: { via: "SQLiteSession, in a file" }
  stream: { via: "Runner.run_streamed, reading stream_events and then final_output" }
  responses: { via: OpenAIResponsesModel }
  cancel: { via: "Cancelling the asyncio task, or cancel on a streamed result" }
  tool_timeout: { via: "The timeout of function_tool, with the tool declared async as it requires" }
  forced_tool: { via: ModelSettings.tool_choice }
defaultApi: responses
hardened:
  - name: unknown-tools
    summary: Tell the model that a tool does not exist, in place of ending the run.
    mends: [resilience/res-02, resilience/batch-unknown-tool]
  - name: stream-usage
    summary: Ask the provider for a stream's token counts.
    mends: [accounting/usage-missing-d]
  - name: replay-reasoning
    summary: Send reasoning_content back with each tool call, whatever the model's name.
    mends: ["dialects/reasoning-content-dropped*"]
