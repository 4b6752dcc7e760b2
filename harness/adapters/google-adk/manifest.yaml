name: Google ADK
language: python
homepage: https://github.com/google/adk-python
recognisedBy:
  - userAgent: 'google-adk/(?<version>\S+) gl-python/'
  - userAgent: Python|^litellm/
    prompt: 'You are an agent\. Your internal name is "'
summary: Google's Agent Development Kit, which has its own Gemini client and reaches most other models through LiteLLM.
packages: [google-adk, google-genai, litellm, openai, mcp]
env:
  LITELLM_LOCAL_MODEL_COST_MAP: "True"
  # ADK sets this before it imports LiteLLM, so that no .env file is read.
  LITELLM_MODE: PRODUCTION
  LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: "True"
  # Backstops: none of these look-ups is on the path of a model with an API key.
  NO_GCE_CHECK: "true"
  HF_HUB_OFFLINE: "1"
contacts:
  - what: LiteLLM downloads its table of model prices from raw.githubusercontent.com when it is imported.
    switch: LITELLM_LOCAL_MODEL_COST_MAP=True
    source: litellm/litellm_core_utils/get_model_cost_map.py
  - what: LiteLLM downloads its list of Anthropic's beta headers from raw.githubusercontent.com, for a request to Claude.
    switch: LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS=True
    source: litellm/anthropic_beta_headers_manager.py
capabilities:
  plain: { via: "LiteLlm, a bridge through LiteLLM" }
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
  responses-stream: { via: "OpenAIResponsesLlm, with StreamingMode.SSE" }
  anthropic: { via: "LiteLlm, a bridge through LiteLLM" }
  anthropic-stream: { via: "LiteLlm, a bridge through LiteLLM, with StreamingMode.SSE" }
  gemini: { via: "Gemini, on the google-genai client" }
  gemini-stream: { via: "Gemini, on the google-genai client, with StreamingMode.SSE" }
  mcp: { via: McpToolset with StreamableHTTPConnectionParams }
  mcp_stdio: { via: McpToolset with StdioConnectionParams }
  mcp_servers: { via: "One McpToolset for each server, among the agent's tools" }
  mcp_timeout: { via: The sse_read_timeout of StreamableHTTPConnectionParams }
  cancel: { via: The abort_signal of run_async }
  tool_timeout: { via: "The tool as a node, with a timeout" }
  forced_tool: { via: FunctionCallingConfigMode.ANY }
  retries:
    via: "retry_options of Gemini, num_retries of LiteLlm, or max_retries of the OpenAI client"
  history_window: { via: "num_recent_events of GetSessionConfig, which applies when a run starts" }
  fallback_model: { via: FallbackModel }
  thinking: { via: ThinkingConfig with a thinking_budget }
  prompt_caching: { via: "The App's ContextCacheConfig" }
  web_search:
    unsupported: Its built-in search tools are Google's, and it has none for Anthropic's web search.
  image_results: { via: A tool that returns a Part with inline data }
defaultApi: gemini
hardened:
  - name: tool-errors
    summary: When a tool raises an exception, send the error to the model instead of ending the run.
    cost: It sends the provider the exception's whole text, with any password in it.
    mends:
      - resilience/res-03
      - resilience/res-06
      - resilience/res-07
      - tool_execution/side-effect-repeated-a
      - tool_execution/tool-exception-leak
  - name: malformed-calls
    summary: Ask the model again after a call whose arguments are not a JSON object.
    cost: The good calls in the same reply are dropped, and the model has to make them again.
    mends:
      - resilience/res-01
      - resilience/res-08
      - model_output/args-wrong-encoding-c
      - state/bad-turn-poisons-history-a
  - name: argument-types
    summary: Check arguments against the function's types before it runs.
    cost: The feature is experimental, and the switch holds for the whole process.
    mends: [model_output/args-wrong-encoding-a, tool_data/null-for-optional-a]
  - name: tool-threads
    summary: Run sync tools off the event loop, so that a timeout or a cancel can act.
    cost: Calls in a batch then overlap, and a tool that timed out goes on in its thread.
    mends: [tool_execution/tool-never-returns, state/cancel-not-propagated-c]
  - name: call-limit
    summary: Stop a run at 50 model calls instead of 500.
    cost: A task that needs more calls ends in an error.
    mends: ["accounting/runaway-loop*"]
  - name: run-deadline
    summary: Limit the time of the whole run with the agent's timeout. Keep-alive comments do not reset this limit.
    cost: A healthy run that takes longer is ended too.
    mends: [streaming/stream-stall-b]
  - name: gemini-retries
    summary: Set retry_options on the Gemini model. Without them it never retries.
    cost: It waits by its own schedule, whatever delay the error asks for.
    mends:
      - transport/429-once
      - transport/500-once
      - transport/500-after-tool
  - name: empty-replies
    summary: Give every empty reply the error code MODEL_RETURNED_NO_CONTENT, which an empty reply gets when it is not streamed.
    workaround: true
    mends:
      - transport/ok-status-no-choices-c
      - model_output/empty-assistant-turn-*
      - model_output/refusal-or-filter-a
      - dialects/content-as-parts
      - gemini/empty-stop-*
  - name: nameless-calls
    summary: Mark a call with no name as malformed, so that ReflectAndRetryModelPlugin replaces it before it is stored.
    workaround: true
    mends: [state/bad-turn-poisons-history-b]
  - name: distinct-ids
    summary: When the tool calls of one reply share an id, add a number to each id.
    workaround: true
    cost: The provider gets back ids that it did not send.
    mends: ["dialects/duplicate-call-id-c*"]
  - name: unknown-arguments
    summary: When the model passes an argument that the tool does not have, tell the model instead of running the tool.
    workaround: true
    mends: [resilience/res-05]
  - name: cut-streams
    summary: On Gemini and the Responses API, give an error code to a reply that lacks its finish reason or its usage.
    workaround: true
    cost: A whole reply from a server that reports no usage gets the error code too.
    mends: [streaming/stream-cut-a]
  - name: check-ending
    summary: Through LiteLLM, raise an error when a reply ends with the reason "error", or Claude's stream ends with no reason.
    workaround: true
    cost: It reads received_finish_reason, an attribute of LiteLLM's stream that may change.
    mends: [dialects/unknown-enum-value-d, streaming/stream-cut-a]
  - name: read-output-items
    summary: On the Responses API, give a refusal an error code, and leave commentary out of the reply.
    workaround: true
    cost: The commentary is left out of the history too.
    mends: [model_output/refusal-or-filter-a, responses/commentary-before-answer-a]
  - name: prefix-mcp-tools
    summary: Give each McpToolset a tool_name_prefix, so that two servers can have a tool of the same name.
    cost: The model sees other names, so instructions that name a tool must change.
    mends: [mcp/name-collision]
  - name: mcp-tool-names
    summary: Respell and shorten the name of each MCP tool, so that it fits the rules of Chat Completions.
    workaround: true
    cost: Two names can become the same, and instructions that name a tool must change.
    mends: ["mcp/name-provider-refuses-*"]
  - name: require-mcp-tools
    summary: List an MCP server's tools before the run, so that a failure to connect raises an error.
    workaround: true
    cost: It lists the tools once more, and does not cover a server that fails later.
    mends: [mcp/http-error-on-call-connect]
  - name: mcp-images
    summary: Turn each image in an MCP result into a Part, which ADK sends as an image.
    workaround: true
    cost: On the Responses API the image is then left out.
    mends: [mcp/image-result]
