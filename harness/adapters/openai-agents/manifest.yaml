name: OpenAI Agents SDK (Python)
language: python
homepage: https://github.com/openai/openai-agents-python
recognisedBy:
  - userAgent: '^Agents/Python (?<version>\S+)'
summary: OpenAI's agent library for Python, as an Agent with function tools.
packages: [openai-agents, openai, litellm, mcp]
env:
  OPENAI_AGENTS_DISABLE_TRACING: "1"
  LITELLM_LOCAL_MODEL_COST_MAP: "True"
  LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: "True"
  # A backstop: LiteLLM downloads tokenizers only for other models.
  HF_HUB_OFFLINE: "1"
contacts:
  - what: Sends a trace of each run, with its prompts and tool data, to api.openai.com when it has an OpenAI key for tracing, such as OPENAI_API_KEY.
    switch: OPENAI_AGENTS_DISABLE_TRACING=1
    source: agents/tracing/processors.py
  - what: LiteLLM downloads its table of model prices from raw.githubusercontent.com when it is imported.
    switch: LITELLM_LOCAL_MODEL_COST_MAP=True
    source: litellm/litellm_core_utils/get_model_cost_map.py
  - what: LiteLLM downloads its list of Anthropic's beta headers from raw.githubusercontent.com, for a request to Claude.
    switch: LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS=True
    source: litellm/anthropic_beta_headers_manager.py
capabilities:
  plain: { via: OpenAIChatCompletionsModel }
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
  responses-stream: { via: "OpenAIResponsesModel, with Runner.run_streamed" }
  anthropic: { via: "LitellmModel, a beta bridge through LiteLLM" }
  anthropic-stream: { via: "LitellmModel, a beta bridge through LiteLLM, with Runner.run_streamed" }
  gemini: { via: "LitellmModel, a beta bridge through LiteLLM" }
  gemini-stream: { via: "LitellmModel, a beta bridge through LiteLLM, with Runner.run_streamed" }
  mcp: { via: "MCPServerStreamableHttp, in the agent's mcp_servers" }
  mcp_stdio: { via: MCPServerStdio }
  mcp_servers: { via: The agent's mcp_servers }
  mcp_timeout: { via: client_session_timeout_seconds }
  cancel: { via: "Cancelling the asyncio task, or cancel on a streamed result" }
  tool_timeout: { via: "The timeout of function_tool, with the tool declared async as it requires" }
  forced_tool: { via: ModelSettings.tool_choice }
  retries: { via: "max_retries of ModelRetrySettings, with the policy from its guide" }
  history_window: { via: "The limit of SessionSettings, which applies when a run starts" }
  fallback_model:
    unsupported: An agent has one model, and a retry goes to the same one.
  thinking: { via: "ModelSettings.reasoning, with the effort that LiteLLM turns into the budget" }
  prompt_caching:
    unsupported: Its cache settings are OpenAI's, and it has none that sets Anthropic's cache marks. LiteLLM's cache_control_injection_points, which a caller could pass on, is not measured.
  web_search:
    unsupported: WebSearchTool works only on the Responses API, and LitellmModel refuses hosted tools.
  image_results: { via: ToolOutputImage }
defaultApi: responses
hardened:
  - name: unknown-tools
    summary: Tell the model that a tool does not exist instead of ending the run.
    cost: A call with an empty name then stays in the history, which some providers refuse.
    mends: [resilience/res-02, resilience/batch-unknown-tool]
  - name: stream-usage
    summary: Ask the provider for a stream's token counts.
    mends: [accounting/usage-missing-d, anthropic/cumulative-usage]
  - name: litellm-retries
    summary: Turn on the SDK's retries for LitellmModel, which does not retry by default.
    cost: It also retries when your quota is used up.
    mends:
      - transport/429-once
      - transport/500-once
      - transport/500-after-tool
      - transport/cut-mid-body
      - transport/reset-before-headers
      - transport/retry-after-3
      - anthropic/overloaded-in-stream-a
  - name: replay-reasoning
    summary: Send reasoning_content back with each tool call, whatever the model's name.
    cost: The reasoning is billed again as input, and a provider that does not know the field may refuse it.
    mends: ["dialects/reasoning-content-dropped*"]
  - name: renew-mcp-session
    summary: Open a new MCP session when the server has forgotten the old one.
    cost: The call that met the 404 still fails, and what the server kept for the old session is gone.
    mends: [mcp/session-expired]
  - name: mcp-structured-content
    summary: Send the model an MCP result's structured content.
    cost: A result that has structured content is sent without its other blocks.
    mends: [mcp/structured-only]
  - name: prefix-mcp-tools
    summary: Put the server's name before each MCP tool's, which also makes the name one that OpenAI accepts.
    cost: The model sees other names, so instructions that name a tool must change.
    mends: ["mcp/name-provider-refuses-*"]
  - name: repair-history
    summary: Give a malformed tool call in the history a name and empty arguments, so that a strict provider accepts the next request.
    workaround: true
    cost: The model no longer sees what it got wrong.
    mends:
      - state/bad-turn-poisons-history-a
      - state/bad-turn-poisons-history-b
      - model_output/empty-args-zero-arg-tool-*
  - name: no-empty-answer
    summary: Raise an error when the final output is empty.
    workaround: true
    cost: An empty turn ends the run with an error, even where the caller could have gone on.
    mends: ["model_output/empty-assistant-turn-*", "gemini/empty-stop-*"]
  - name: known-arguments
    summary: Refuse a call with an argument that the tool does not take.
    workaround: true
    mends: [resilience/res-05]
  - name: check-ending
    summary: Raise an error when a reply was cut, was filtered or failed, or a stream has no proper end.
    workaround: true
    cost: The partial text is lost, and the model gets no second try.
    mends:
      - model_output/refusal-or-filter-c
      - model_output/length-mid-tool-call-a
      - model_output/length-mid-tool-call-b
      - streaming/stream-cut-a
      - dialects/unknown-enum-value-d
  - name: litellm-ending
    summary: Raise an error when a reply from LitellmModel was cut or filtered, through a LiteLLM callback.
    workaround: true
    cost: The callback holds for the whole process, reports a cut reply as a refusal, and misses a filtered stream.
    mends: [model_output/refusal-or-filter-c, anthropic/max-tokens-in-call-text]
  - name: fill-in-calls
    summary: Give each tool call a unique id, and turn its arguments into JSON text.
    workaround: true
    cost: The provider does not get its own call ids back, and each reply must have a distinct id.
    mends:
      - dialects/missing-call-id-*
      - dialects/duplicate-call-id-*
      - model_output/args-wrong-encoding-b
      - model_output/empty-args-zero-arg-tool-b
  - name: skip-filler
    summary: Skip stream events that hold no data.
    workaround: true
    cost: An event's data must be on one line.
    mends:
      [
        streaming/stream-filler-frames-c,
        streaming/stream-filler-frames-d,
        streaming/stream-filler-frames-e,
      ]
