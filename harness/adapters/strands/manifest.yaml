name: Strands Agents (Python)
language: python
homepage: https://strandsagents.com
summary: The Agent class of the Strands SDK for Python, on OpenAIModel, which streams by default.
packages: [strands-agents, openai, mcp]
env:
  AWS_EC2_METADATA_DISABLED: "true"
contacts:
  - what: >-
      Amazon Bedrock, and the EC2 metadata service for credentials when it finds no others, if an
      agent is given no model or only a model's name. An agent with another provider's model contacts neither.
    switch: Pass a model object. AWS_EC2_METADATA_DISABLED=true stops the metadata look-up.
    source: strands/agent/agent.py, and IMDSFetcher in botocore/utils.py
# Its quickstart uses Amazon Bedrock. OpenAIModel calls Chat Completions.
defaultApi: chat
capabilities:
  plain: { via: OpenAIModel }
  structured: { via: structured_output_model }
  handoff: { via: Agent.as_tool with delegate=True }
  subagent: { via: Agent.as_tool }
  graph: { via: GraphBuilder }
  approval: { via: The HumanInTheLoop intervention }
  durable: { via: SnapshotSessionManager with LocalFileStorage }
  conversation: { via: The agent's own message list }
  guard: { via: A BeforeToolCallEvent hook that sets cancel_tool }
  stored_conversation: { via: SnapshotSessionManager with LocalFileStorage }
  stream: { via: Agent.stream_async }
  mcp: { via: "MCPClient with a url, among the agent's tools" }
  mcp_stdio: { via: MCPClient with the MCP SDK's stdio_client }
  mcp_servers: { via: Several clients among the agent's tools }
  mcp_timeout: { via: The timeout of each MCPAgentTool }
  cancel: { via: The cancel_signal option }
  tool_timeout:
    unsupported: An Agent has no time limit on a function tool or a run. Its docs have the caller cancel on a timer, and Graph and Swarm take a timeout.
  forced_tool: { via: tool_choice in the model's params }
  retries: { via: "max_attempts of ModelRetryStrategy, set to one more than the retries" }
  history_window: { via: "SlidingWindowConversationManager, which trims when a run ends" }
  fallback_model: { via: ModelRouter with its default FallbackStrategy }
  image_results: { via: A tool that returns a ToolResult with an image block }
fewHardenedPasses: true
hardened:
  - name: one-retry-layer
    summary: Leave retries to OpenAI's client, which reads Retry-After.
    mends:
      - transport/429-x3-retry-after-9
      - transport/retry-after-odd-values-b
      - settings/nested-retries-0*
  - name: turn-limit
    summary: Set a limit on turns, since there is none by default.
    mends: [accounting/runaway-loop]
  - name: mcp-reconnect
    summary: Set auto_reconnect on the MCP client, so that it opens a new session when the old one is lost.
    cost: A call that had already reached the server can run twice. Leave it off if the server's tools are not safe to repeat.
    mends: [mcp/session-expired]
  - name: cancel-task
    summary: Cancel the asyncio task as well as the agent, so that the run does not wait for the step in progress.
    workaround: true
    cost: You get a CancelledError in place of a result. A tool that runs in a thread still goes on to its end.
    mends: ["state/cancel-not-propagated-*"]
  - name: run-deadline
    summary: Limit the time of the whole run with asyncio.timeout. Keep-alive comments do not reset this limit.
    workaround: true
    cost: A healthy run that takes longer is ended too.
    mends: [streaming/stream-stall-b]
  - name: distinct-ids
    summary: When the tool calls of one reply share an id, add a number to each id.
    workaround: true
    cost: The provider gets back ids that it did not send.
    mends: ["dialects/duplicate-call-id-c*"]
  - name: unfinished-replies
    summary: Raise an error when a reply ends in the provider's error, or has neither a finish reason nor token counts.
    workaround: true
    cost: The part of the reply that did arrive is lost. A server that sends neither is refused.
    mends:
      - streaming/stream-cut-a
      - dialects/unknown-enum-value-d
      - transport/non-json-body-c
      - transport/ok-status-no-choices-*
  - name: empty-replies
    summary: After an empty reply, ask once more and then raise an error.
    workaround: true
    cost: A refusal is asked for twice, and raises without its text.
    mends: ["model_output/empty-assistant-turn-*"]
  - name: repair-replies
    summary: Fill in missing call ids and token counts, and read arguments that come as an object and content that comes in parts.
    workaround: true
    cost: Unknown token counts are reported as zero.
    mends:
      - dialects/missing-call-id-*
      - dialects/content-as-parts
      - model_output/args-wrong-encoding-b
  - name: reasoning
    summary: Send the model's reasoning_content back with its tool calls.
    workaround: true
    mends: ["dialects/reasoning-content-dropped*"]
  - name: retry-broken-stream
    summary: Ask once more when a reply breaks off or ends in an error event.
    workaround: true
    cost: Text that was already streamed to your user comes again. A connection that fails gets a second round of the client's retries.
    mends: [transport/cut-mid-body, streaming/mid-stream-error-event-a]
  - name: strict-arguments
    summary: Cancel a call that has an argument which the tool does not declare, and tell the model.
    workaround: true
    cost: A harmless extra argument takes another model call.
    mends: [resilience/res-05]
  - name: force-once
    summary: Force a tool call only until a tool has returned a result.
    workaround: true
    mends: [accounting/runaway-loop-forced]
  - name: mcp-structured-content
    summary: Send the model an MCP result's structured content when it has no other.
    workaround: true
    mends: [mcp/structured-only]
  - name: mcp-tool-names
    summary: Respell and shorten the name of each MCP tool, so that it fits the rules of Chat Completions.
    workaround: true
    cost: Two names can become the same, and instructions that name a tool must change.
    mends: ["mcp/name-provider-refuses-*"]
