name: Haystack
language: python
homepage: https://github.com/deepset-ai/haystack
summary: The Agent component of deepset's Haystack, on OpenAIChatGenerator.
defaultApi: chat
packages: [haystack-ai, openai, mcp-haystack, mcp]
env:
  HAYSTACK_TELEMETRY_ENABLED: "false"
contacts:
  - what: PostHog, with the components of a pipeline and facts about the machine, when a pipeline runs
    switch: HAYSTACK_TELEMETRY_ENABLED=false, set before Haystack is imported
    source: haystack/telemetry/_telemetry.py
capabilities:
  plain: { via: OpenAIChatGenerator }
  structured: { via: "response_format in generation_kwargs, with tools_strict" }
  handoff: { via: An AgentTool that is one of the agent's exit_conditions }
  subagent: { via: AgentTool }
  graph: { via: "A Pipeline, with each agent's last_message connected to the next" }
  approval:
    { via: "ConfirmationHook with BlockingConfirmationStrategy, which waits in the process" }
  durable:
    unsupported: ConfirmationHook waits for its answer inside the run, and a Pipeline's breakpoints lie between components. A run begins by asking the model, so it cannot resume at a pending tool call.
  conversation: { via: "The messages of the last result, passed to the next run" }
  guard: { via: ConfirmationHook at the before_tool hook point }
  stored_conversation: { via: "ChatMessage.to_dict, written to a JSON file after each run" }
  stream: { via: A streaming_callback }
  mcp: { via: "MCPToolset with StreamableHttpServerInfo, from mcp-haystack" }
  mcp_stdio: { via: MCPToolset with StdioServerInfo }
  mcp_servers: { via: Several toolsets among the agent's tools }
  mcp_timeout: { via: The invocation_timeout of MCPToolset }
  cancel: { via: Cancelling the asyncio task }
  tool_timeout:
    unsupported: Neither an Agent nor a Tool takes a time limit.
  forced_tool: { via: tool_choice in generation_kwargs }
  retries: { via: The generator's max_retries }
  history_window:
    unsupported: SlidingWindowCompactor trims to a count of tokens, and no setting keeps a number of messages.
  fallback_model: { via: FallbackChatGenerator }
  image_results: { via: "A tool that returns ImageContent, with raw_result" }
fewHardenedPasses: true
hardened:
  - name: mcp-no-resend
    summary: Set max_retries to 0 on the MCP server's info, so that a call is not sent again after its connection was lost.
    cost: The client no longer reconnects by itself.
    mends: [mcp/server-dies-mid-call-http]
  - name: stream-usage
    summary: Ask for token counts in a stream, with stream_options in generation_kwargs.
    mends: [accounting/usage-missing-d]
  - name: validate-arguments
    summary: Wrap each tool's function in Pydantic's validate_call, so that the model gets an error for an argument of the wrong type.
    workaround: true
    cost: A parameter that is declared as a Pydantic model now arrives as that model, and not as a dict.
    mends: [model_output/args-wrong-encoding-a, tool_data/null-for-optional-a]
  - name: repair-calls
    summary: Before tools run, give each call an id of its own, a name that OpenAI accepts, and an object as its arguments.
    workaround: true
    cost: The provider gets back ids that it did not send. Arguments that are not an object are replaced by none.
    mends:
      - dialects/missing-call-id-*
      - dialects/duplicate-call-id-c*
      - dialects/junk-in-tool-name-*
      - model_output/args-wrong-encoding-c
      - resilience/res-08
      - state/bad-turn-poisons-history-b
  - name: explain-empty-reply
    summary: Replace an empty reply, which is what a malformed call leaves behind, with a message that tells the model.
    workaround: true
    mends:
      - resilience/res-01
      - state/bad-turn-poisons-history-a
      - state/bad-turn-poisons-history-c
  - name: unfinished-replies
    summary: Raise an error when an answer ends in the provider's error, or has neither a finish reason nor token counts.
    workaround: true
    cost: The part of the answer that did arrive is lost. A stream that ends in the provider's error is still returned, if it has token counts.
    mends: [streaming/stream-cut-a, dialects/unknown-enum-value-d]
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
