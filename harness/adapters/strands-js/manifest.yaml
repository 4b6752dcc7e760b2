name: Strands Agents (TypeScript)
language: typescript
homepage: https://strandsagents.com
summary: The Agent class of the Strands SDK, whose models always stream.
packages:
  [
    "@strands-agents/sdk",
    openai,
    "@anthropic-ai/sdk",
    "@google/genai",
    "@modelcontextprotocol/sdk",
    zod,
  ]
env:
  AWS_EC2_METADATA_DISABLED: "true"
  METADATA_SERVER_DETECTION: none
contacts:
  - what: >-
      Amazon Bedrock, and the EC2 metadata service for credentials when it finds no others, if an
      agent is given no model or only a model's name. An agent with another provider's model contacts neither.
    switch: Pass a model object. AWS_EC2_METADATA_DISABLED=true stops the metadata look-up.
    source: dist/src/agent/agent.js, and dist-es/remoteProvider.js of @aws-sdk/credential-provider-node
  - what: Google Cloud's metadata server, for credentials, when Google's client has no API key.
    switch: Pass an API key. METADATA_SERVER_DETECTION=none stops the metadata look-up.
    source: NodeAuth in dist/node/index.mjs of @google/genai
# Its quickstart uses Amazon Bedrock. The OpenAI example of its README sets api to chat.
defaultApi: chat
controlTools: [strands_structured_output]
capabilities:
  plain: { via: "OpenAIModel with api set to chat, on the openai client" }
  structured: { via: structuredOutputSchema }
  handoff: { via: "Agent.asTool with delegate: true" }
  subagent: { via: Agent.asTool }
  graph: { via: Graph }
  approval: { via: The HumanInTheLoop intervention }
  durable: { via: SessionManager with LocalFileStorage }
  conversation: { via: The agent's own message list }
  guard: { via: A BeforeToolCallEvent hook that sets cancel }
  stored_conversation: { via: SessionManager with LocalFileStorage }
  stream: { via: Agent.stream }
  responses: { via: "OpenAIModel with its default api, on the openai client" }
  responses-stream: { via: "OpenAIModel with its default api, on the openai client" }
  anthropic: { via: "AnthropicModel, on @anthropic-ai/sdk" }
  anthropic-stream: { via: "AnthropicModel, on @anthropic-ai/sdk" }
  gemini: { via: "GoogleModel, on @google/genai" }
  gemini-stream: { via: "GoogleModel, on @google/genai" }
  mcp: { via: "McpClient with a url, among the agent's tools" }
  mcp_stdio: { via: McpClient with the MCP SDK's StdioClientTransport }
  mcp_servers: { via: Several clients among the agent's tools }
  mcp_timeout:
    { unsupported: McpClient takes a time limit only for its experimental task-based calls. }
  cancel: { via: The cancelSignal option }
  tool_timeout:
    unsupported: An Agent has no time limit on a tool or a run. Its docs have the caller cancel on a timer, and only Graph and Swarm take a timeout.
  forced_tool: { via: The provider's own field in the model's params }
  retries: { via: "maxAttempts of DefaultModelRetryStrategy, set to one more than the retries" }
  history_window: { via: "SlidingWindowConversationManager, which trims when a run ends" }
  fallback_model: { via: ModelRouter with its default FallbackStrategy }
  thinking: { via: thinking in the params of AnthropicModel }
  prompt_caching: { via: The cacheConfig option of AnthropicModel }
  web_search: { via: The anthropicTools option of AnthropicModel }
  image_results: { via: A tool that returns an ImageBlock }
hardened:
  - name: one-retry-layer
    summary: Leave retries to the provider's client. Those of OpenAI and Anthropic wait as long as Retry-After asks.
    mends: [transport/429-x3-retry-after-9, settings/nested-retries-0*]
  - name: google-retries
    summary: Turn on the retries of Google's client, which are off by default.
    cost: It also retries when your quota is used up. It does not retry a lost connection.
    mends:
      - transport/500-once
      - transport/500-after-tool
      - settings/nested-retries-2
  - name: turn-limit
    summary: Set a limit on turns, since there is none by default.
    mends: [accounting/runaway-loop]
  - name: run-deadline
    summary: Cancel the run and raise an error after a time limit. The client's timeout covers neither a stream nor the wait between attempts.
    workaround: true
    cost: It limits the whole run, so it also ends a healthy run that takes longer. A running tool, or the client's wait, goes on in the background.
    mends: [streaming/stream-stall-a, streaming/stream-stall-b, transport/retry-after-odd-values-b]
  - name: strict-arguments
    summary: Make each tool's schema strict, so that the model gets an error when it invents an argument.
    cost: A harmless extra argument takes another model call.
    mends: [resilience/res-05]
  - name: close-each-call
    summary: Use a subclass of the model that ends each streamed tool call before the next one starts, so that no parallel call is lost.
    workaround: true
    cost: Strands now sees two handoffs in one reply, and asks the model to choose one. A model that keeps sending both runs into the limit on turns.
    mends:
      - model_output/ending-call-in-batch-*
      - resilience/batch-unknown-tool
      - resilience/batch-missing-argument
      - state/resume-with-batch
      - dialects/duplicate-call-id-*
      - streaming/stream-index-missing-or-reused-b
      - streaming/stream-call-fields-late-or-repeated-d
  - name: repair-stream
    summary: Use a subclass of the model that fills in a missing role and joins content that comes in parts. It treats a reply as complete once the token counts arrive.
    workaround: true
    cost: On the Responses API, a server that sends no usage is refused.
    mends:
      - streaming/stream-role-missing-*
      - streaming/stream-cut-a
      - streaming/stream-cut-c
      - dialects/content-as-parts
      - dialects/unknown-enum-value-b
  - name: abort-requests
    summary: Give the Anthropic or Google client a fetch that the agent's cancel aborts.
    workaround: true
    mends: [state/cancel-not-propagated-a, state/cancel-not-propagated-b]
  - name: restore-redacted-thinking
    summary: Before each request to Anthropic, turn redacted thinking back into text.
    workaround: true
    mends: [anthropic/thinking-replayed-redacted]
  - name: fill-empty-results
    summary: On Chat Completions, replace a tool's empty result with a pair of quotes.
    workaround: true
    mends: [tool_data/awkward-tool-result-d]
  - name: check-replies
    summary: Run a reply's tool calls even when its finish reason is stop. After an empty reply, ask once more and then raise an error.
    workaround: true
    cost: A refusal is asked for twice, and raises without its text. The empty reply is left out of the usage total.
    mends:
      - dialects/stop-with-tool-calls
      - model_output/refusal-or-filter-a
      - model_output/empty-assistant-turn-*
      - gemini/empty-stop-*
      - gemini/malformed-function-call
  - name: release-tool-choice
    summary: Force a tool call only until a tool has returned a result.
    workaround: true
    mends: [accounting/runaway-loop-forced]
  - name: mcp-structured-content
    summary: Send the model an MCP result's structured content when it has no other.
    workaround: true
    mends: [mcp/structured-only]
