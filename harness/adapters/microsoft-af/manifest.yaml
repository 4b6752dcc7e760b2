name: Microsoft Agent Framework
language: python
homepage: https://github.com/microsoft/agent-framework
recognisedBy:
  - userAgent: 'agent-framework-python/(?<version>\S+)'
summary: Microsoft's successor to AutoGen and Semantic Kernel, as an Agent on its client for each API.
packages:
  - agent-framework-core
  - agent-framework-openai
  - agent-framework-orchestrations
  - openai
  - agent-framework-anthropic
  - anthropic
  - agent-framework-gemini
  - google-genai
  - mcp
env:
  AGENT_FRAMEWORK_USER_AGENT_DISABLED: "true"
  ENABLE_INSTRUMENTATION: "false"
  # With an API key, Google's client seeks no credentials. This also stops its probe for a cloud host.
  NO_GCE_CHECK: "true"
contacts:
  - what: No host of its own. A client that it builds adds the framework's version to the User-Agent, and for Azure hosts a mask of the features in use.
    switch: AGENT_FRAMEWORK_USER_AGENT_DISABLED=true
    source: agent_framework/_telemetry.py
capabilities:
  plain: { via: OpenAIChatCompletionClient }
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
  responses-stream: { via: "OpenAIChatClient, with stream=True" }
  anthropic: { via: "AnthropicClient, from agent-framework-anthropic (beta)" }
  anthropic-stream:
    { via: "AnthropicClient, from agent-framework-anthropic (beta), with stream=True" }
  gemini: { via: "GeminiChatClient, from agent-framework-gemini (beta)" }
  gemini-stream: { via: "GeminiChatClient, from agent-framework-gemini (beta), with stream=True" }
  mcp: { via: "MCPStreamableHTTPTool, among the agent's tools" }
  mcp_stdio: { via: MCPStdioTool }
  mcp_servers: { via: "One MCP tool for each server, among the agent's tools" }
  mcp_timeout: { via: request_timeout }
  cancel: { via: Cancelling the asyncio task }
  tool_timeout:
    unsupported: A tool takes no timeout. max_duration_seconds is read only between batches of calls, and interrupts none.
  forced_tool: { via: 'tool_choice="required"' }
  retries:
    unsupported: Neither an agent nor a chat client has a setting for it. Retries are left to the provider's SDK, or to a middleware that you write.
  history_window: { via: "TruncationStrategy, counting messages, as the compaction_strategy" }
  fallback_model:
    { unsupported: "An agent has one chat client, and no built-in middleware tries another." }
  thinking: { via: The thinking option of AnthropicClient }
  prompt_caching: { via: Instructions given as a system block with cache_control }
  web_search: { via: AnthropicClient.get_web_search_tool }
  image_results: { via: A tool that returns Content.from_data }
defaultApi: responses
fewHardenedPasses: true
hardened:
  - name: result-text
    summary: Give each tool a result_parser that does not escape non-ASCII text.
    cost: It replaces the built-in parser, which also handles Pydantic models and images.
    mends: [tool_execution/non-ascii-escaped]
  - name: reasoning
    summary: Keep the model's reasoning_content, and send it back in later requests.
    workaround: true
    mends: ["dialects/reasoning-content-dropped*"]
  - name: signatures
    summary: Keep each tool call's extra_content and send it back. Gemini's OpenAI-compatible endpoint puts its thought signature there.
    workaround: true
    mends: [dialects/thought-signature-dropped]
  - name: text-parts
    summary: Read a reply whose content is a list of parts instead of a string.
    workaround: true
    mends: [dialects/content-as-parts]
  - name: local-history
    summary: Set store to false on the Responses API, so that the session holds the history.
    cost: Each request carries the whole history, and a run that fails or is cancelled leaves nothing in it.
    mends: [state/orphan-tool-call-a]
  - name: gemini-retries
    summary: Turn on the retries of Google's client, which has none by default.
    cost: An error that does not go away takes longer to reach your code. The retries ignore the delay that Gemini asks for.
    mends: [transport/429-once, transport/500-once, transport/500-after-tool]
  - name: require-ending
    summary: Raise an error when a reply has no finish reason, on every API but Chat Completions.
    workaround: true
    cost: The part of the reply that did arrive is lost.
    mends: [streaming/stream-cut-a, responses/responses-ends-badly-a]
  - name: limit-error
    summary: Raise an error when the run reaches a limit. By default the tools are switched off and the model's next reply is returned as the answer.
    workaround: true
    cost: The model gets no chance to sum up, and you cannot set tool_choice to none yourself.
    mends:
      - accounting/budget-*
      - accounting/runaway-loop
      - accounting/silent-step-cap-3
      - model_output/length-mid-tool-call-c
  - name: check-replies
    summary: Raise an error when a reply is cut off, filtered, refused, failed or empty. An empty reply that was not streamed is first asked for once more.
    workaround: true
    cost: The part of the reply that did arrive is lost.
    mends:
      - model_output/empty-assistant-turn-*
      - model_output/length-mid-tool-call-a
      - model_output/length-mid-tool-call-b
      - model_output/refusal-or-filter-*
      - transport/ok-status-no-choices-c
      - dialects/unknown-enum-value-d
      - responses/responses-ends-badly-b
      - anthropic/max-tokens-in-call-text
      - anthropic/refusal-stop
      - gemini/empty-stop-*
      - gemini/malformed-function-call
      - gemini/prompt-blocked
  - name: run-deadline
    summary: Limit the time of the whole run with asyncio.timeout. Keep-alive comments do not reset this limit.
    workaround: true
    cost: A healthy run that takes longer is ended too.
    mends: [streaming/stream-stall-b]
  - name: mcp-tool-names
    summary: Respell and shorten the name of each MCP tool, so that it fits the rules of Chat Completions.
    workaround: true
    cost: Two names can become the same, and instructions that name a tool must change.
    mends: ["mcp/name-provider-refuses-*"]
  - name: mcp-error-details
    summary: Set include_detailed_errors on an agent with MCP tools, so that the model reads why a call failed.
    cost: It sends the provider the text of every exception from that agent's tools, with any password in it.
    mends: ["mcp/is-error-result*"]
