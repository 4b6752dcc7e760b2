name: smolagents
language: python
homepage: https://github.com/huggingface/smolagents
recognisedBy:
  - prompt: You are an expert assistant who can solve any task using tool calls
summary: Hugging Face's agent library, as ToolCallingAgent.
quick: true
packages: [smolagents, openai, litellm, mcpadapt, mcp]
controlTools: [final_answer]
env:
  HF_HUB_OFFLINE: "1"
  HF_HUB_DISABLE_TELEMETRY: "1"
  LITELLM_LOCAL_MODEL_COST_MAP: "True"
  LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: "True"
contacts:
  - what: LiteLLM downloads its table of model prices from raw.githubusercontent.com when it is imported.
    switch: LITELLM_LOCAL_MODEL_COST_MAP=True
    source: litellm/litellm_core_utils/get_model_cost_map.py
  - what: LiteLLM downloads its list of Anthropic's beta headers from raw.githubusercontent.com, for a request to Claude.
    switch: LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS=True
    source: litellm/anthropic_beta_headers_manager.py
# Two threads reset one agent's memory before either makes a request.
racesIn: [multi_agent/subagent-called-twice]
# It writes call ids into the prompt, and makes them up for calls that have none.
randomTextIn: ["gemini:*", dialects/tool-call-in-content-*]
capabilities:
  plain: { via: OpenAIServerModel }
  structured:
    unsupported: An agent takes no output type, so the caller must write its own final_answer tool or final_answer_checks.
  handoff:
    unsupported: A managed agent always reports back to its manager, and cannot take over the run.
  subagent: { via: managed_agents }
  graph:
    unsupported: It has no workflow or sequence API.
  approval:
    unsupported: A tool cannot be marked for approval, and its documented pause reviews a plan between steps, not a pending call.
  durable:
    unsupported: It cannot pause on a call, and agent.save() stores an agent's code and settings but not its memory.
  conversation: { via: "agent.run(task, reset=False)" }
  guard:
    unsupported: It has no before-tool hook, since step_callbacks fire after a step's tools have run.
  stored_conversation:
    unsupported: Memory lives in the agent object, with no store and no way to load saved steps.
  stream: { via: stream_outputs=True }
  responses:
    unsupported: Its OpenAI model class speaks only Chat Completions, and it has no class for the Responses API.
  responses-stream:
    unsupported: Its OpenAI model class speaks only Chat Completions, and it has no class for the Responses API.
  anthropic: { via: "LiteLLMModel, a bridge through LiteLLM" }
  anthropic-stream: { via: "LiteLLMModel, a bridge through LiteLLM, with stream_outputs=True" }
  gemini: { via: "LiteLLMModel, a bridge through LiteLLM" }
  gemini-stream: { via: "LiteLLMModel, a bridge through LiteLLM, with stream_outputs=True" }
  mcp: { via: "MCPClient, from smolagents[mcp], with version 1 of the mcp package" }
  mcp_stdio: { via: MCPClient with StdioServerParameters }
  mcp_servers: { via: MCPClient with a list of servers }
  mcp_timeout: { via: "client_session_timeout_seconds, in the adapter_kwargs of MCPClient" }
  cancel: { via: agent.interrupt() }
  async_tools:
    unsupported: The agent is synchronous, and never awaits a tool.
  tool_timeout:
    unsupported: ToolCallingAgent has no time limit for a tool or for a run.
  forced_tool: { via: "tool_choice is required on every step, by default" }
  retries:
    { via: "max_retries in the OpenAI model's client_kwargs, or num_retries of LiteLLMModel" }
  history_window:
    unsupported: Every step in memory is sent, unless the caller's own step callback removes some.
  fallback_model:
    { via: "LiteLLMRouterModel with fallbacks, a bridge through LiteLLM on every API" }
  thinking: { via: "The thinking argument, which LiteLLMModel passes on, with no forced tool call" }
  prompt_caching:
    unsupported: It has no setting of its own for a provider's prompt cache. LiteLLM's cache_control_injection_points, which a caller could pass on, is not measured.
  web_search:
    unsupported: Its WebSearchTool runs in the caller's process, and it has no tool for a provider's own search.
  image_results:
    unsupported: An image from a tool stays in the agent's state, and the model sees it only if the caller's own step callback adds it.
hardened:
  - name: no-second-retry-layer
    summary: Turn smolagents' own retries off, so that a rate limit raises an error as soon as the OpenAI client or LiteLLM gives up.
    cost: A rate limit that outlasts the client's retries ends the run.
    mends:
      [
        "transport/429-forever",
        "transport/429-x3*",
        transport/500-mentions-rate-limit,
        transport/quota-429-retried,
        transport/retry-after-odd-values-b,
        streaming/stream-error-swallowed-429,
        settings/nested-retries-0-429,
        transport/429-once,
      ]
  - name: litellm-retries
    summary: Have LiteLLM retry a failed request to Anthropic or Gemini, which it does not do by default.
    cost: The first retry comes at once, whatever wait the provider asked for, and permanent errors are retried too.
    mends:
      [
        transport/429-once,
        transport/500-once,
        transport/500-after-tool,
        transport/cut-mid-body,
        transport/reset-before-headers,
      ]
  - name: no-stop-parameter
    summary: Leave out the stop parameter, which some models refuse.
    cost: A real model may write past the end of its step.
    mends: [dialects/unrequested-field-rejected-a]
  - name: full-result
    summary: Return a RunResult, whose state says when the steps ran out.
    cost: The answer moves to the result's output field.
    mends:
      [
        "accounting/budget-*",
        accounting/silent-step-cap-3,
        "accounting/runaway-loop*",
        model_output/length-mid-tool-call-c,
      ]
  - name: unknown-usage
    summary: Fill in missing token counts so that the reply is read, then mark the step's usage as unknown.
    workaround: true
    cost: One reply without counts leaves the whole run's usage unknown.
    mends: [accounting/usage-missing-a, accounting/usage-missing-b, accounting/usage-missing-c]
  - name: check-ending
    summary: Raise an error when a reply was cut off or filtered, a stream has no proper end, or an unstreamed reply is a refusal.
    workaround: true
    cost: The partial text is lost, and the model gets no second try.
    mends:
      [
        "model_output/refusal-or-filter-*",
        model_output/length-mid-tool-call-a,
        model_output/length-mid-tool-call-b,
        streaming/stream-cut-a,
      ]
  - name: check-finish-reason
    summary: Raise an error when LiteLLM says that a reply from Anthropic or Gemini was cut, filtered or refused.
    workaround: true
    cost: The partial text is lost, and the model gets no second try.
    mends:
      [
        "anthropic/max-tokens-in-call*",
        anthropic/refusal-stop,
        gemini/prompt-blocked,
        model_output/refusal-or-filter-b,
        model_output/refusal-or-filter-c,
      ]
  - name: default-for-null
    summary: Leave out a named argument that is null, if the tool has a default for it.
    workaround: true
    cost: A tool can no longer tell null from an argument that was left out.
    mends: [tool_data/null-for-optional-a]
  - name: one-call-at-a-time
    summary: Run a manager agent's tool calls one at a time, so that a managed agent never has two tasks at once.
    cost: The manager's other calls no longer overlap either.
    mends: [multi_agent/subagent-called-twice]
  - name: skip-filler
    summary: Skip stream events that hold no part of the reply.
    workaround: true
    cost: Each event is parsed twice, and its data must be on one line.
    mends: ["streaming/stream-filler-frames-*"]
  - name: stall-timeout
    summary: Raise an error when a stream has sent only keep-alives for as long as the timeout.
    workaround: true
    cost: It also ends a reply whose model thinks in silence for that long.
    mends: [streaming/stream-stall-b]
  - name: check-each-call
    summary: Refuse arguments that are not a JSON object. When one tool call fails, return the error as its result, so that the other calls in the reply keep theirs.
    workaround: true
    cost: A failed call no longer shows as its step's error, and a bare string is refused even for a tool with one parameter.
    mends: [resilience/res-01, "resilience/batch-*", streaming/stream-index-missing-or-reused-b]
  - name: answer-after-tools
    summary: Drop a final answer that comes with other calls, so that their results are kept.
    workaround: true
    cost: The model must give its answer again, in one more call.
    mends: [model_output/ending-call-in-batch-c, model_output/ending-call-in-batch-c-reversed]
  - name: mcp-time-limit
    summary: Give MCP calls a time limit, as a float, so that a call whose reply never comes ends.
    cost: A healthy call that takes longer is ended too, even if it reports progress.
    mends: [mcp/server-dies-mid-call-http]
  - name: mcp-tool-names
    summary: Shorten the name of each MCP tool to the 64 characters that Chat Completions documents.
    workaround: true
    cost: Two names can become the same, and instructions that name a tool must change.
    mends: [mcp/name-provider-refuses-long]
