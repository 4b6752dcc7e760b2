name: LangChain4j
language: java
homepage: https://docs.langchain4j.dev
summary: An AI service with annotated tools, on the JDK's HTTP client.
packages:
  - dev.langchain4j:langchain4j
  - dev.langchain4j:langchain4j-open-ai
  - dev.langchain4j:langchain4j-mcp
  - dev.langchain4j:langchain4j-agentic
recognisedBy:
  - userAgent: ^langchain4j-openai
# The stream is still read after onError, so the tool may or may not run before the trial ends.
racesIn:
  - streaming/stream-call-fields-late-or-repeated-a
  - streaming/stream-call-fields-late-or-repeated-b
  - streaming/stream-index-missing-or-reused-control
capabilities:
  plain: { via: OpenAiChatModel }
  stream: { via: OpenAiStreamingChatModel and a TokenStream }
  async_tools:
    unsupported: Java has no async functions. A tool that returns a CompletableFuture is not measured.
  gzip: { unsupported: "Its HTTP client, the JDK's, does not ask for compressed replies." }
  structured_stream: { unsupported: A service method that returns a record does not stream. }
  structured: { via: A service method that returns a record }
  handoff:
    unsupported: No feature passes the conversation to another agent. A supervisor, in the agentic module, always gets each agent's answer back.
  subagent: { via: Another AI service as a tool }
  graph: { via: "sequenceBuilder, in the agentic module" }
  approval:
    unsupported: An AI service cannot pause at a tool call. HumanInTheLoop, in the agentic module, is a step between agents.
  durable:
    unsupported: An AI service cannot pause at a tool call, or run the open calls of a stored history.
  conversation: { via: MessageWindowChatMemory }
  stored_conversation: { via: A ChatMemoryStore that writes ChatMessageSerializer's JSON to a file }
  guard:
    unsupported: beforeToolExecution cannot refuse one call. It can only throw, which ends the run. Guardrails check messages and not tool calls.
  mcp: { via: McpToolProvider with StreamableHttpMcpTransport }
  mcp_stdio: { via: StdioMcpTransport }
  mcp_servers: { via: The mcpClients of McpToolProvider }
  mcp_timeout: { via: toolExecutionTimeout }
  cancel: { via: "Interrupting the calling thread, or StreamingHandle.cancel in a stream" }
  tool_timeout: { unsupported: Neither a tool nor an AI service takes a time limit. }
  forced_tool: { via: ToolChoice.REQUIRED in the model's default parameters }
  retries: { via: maxRetries of OpenAiChatModel }
  history_window: { via: maxMessages of MessageWindowChatMemory }
  fallback_model:
    unsupported: RoutingChatModel picks a model before each request, and has no setting to try another after a failure.
  image_results: { via: A tool that returns an Image }
fewHardenedPasses: true
hardened:
  - name: argument-errors
    summary: Tell the model when its arguments cannot be read, so that it can try again.
    cost: A call that is cut off at the token limit each time is asked for again until the limit on round trips.
    mends:
      [
        resilience/res-01,
        resilience/res-08,
        resilience/batch-malformed,
        model_output/args-wrong-encoding-a,
      ]
  - name: unknown-tools
    summary: Tell the model when it calls a tool that does not exist.
    mends:
      [
        resilience/res-02,
        resilience/batch-unknown-tool,
        streaming/stream-index-missing-or-reused-b,
        streaming/stream-call-fields-late-or-repeated-d,
      ]
  - name: keep-thinking
    summary: Keep the model's reasoning_content, and send it back with its tool calls.
    cost: A server that does not know the field may refuse it.
    mends: [dialects/reasoning-content-dropped*]
  - name: mcp-names
    summary: Map each MCP tool's name to one that the provider accepts.
    cost: Two names that differ only in what is replaced or cut become the same.
    mends: [mcp/name-provider-refuses-*]
  - name: stream-deadline
    summary: Stop waiting for a stream after a time limit.
    workaround: true
    cost: It limits the whole run, so it also ends a healthy run that takes longer. The request and the tool loop go on in the background.
    mends: [streaming/stream-stall-a, streaming/stream-stall-b]
  - name: check-ending
    summary: Raise an error when the last reply is empty, filtered or cut off.
    workaround: true
    cost: The partial text is lost.
    mends:
      [
        model_output/empty-assistant-turn-*,
        model_output/refusal-or-filter-*,
        streaming/stream-cut-a,
      ]
  - name: repair-history
    summary: Before each request, leave out empty replies, calls that have no result, and results that have no call.
    workaround: true
    cost: The model does not see the calls that are left out, and may make them again.
    mends:
      [state/bad-turn-poisons-history-c, state/orphan-tool-call-c, settings/trim-splits-tool-pair-*]
  - name: release-tool-choice
    summary: Force a tool call only until a tool has returned a result.
    workaround: true
    mends: [accounting/runaway-loop-forced]
