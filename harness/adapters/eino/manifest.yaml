name: Eino
language: go
homepage: https://www.cloudwego.io/docs/eino/
summary: The ChatModelAgent of Eino's agent development kit, with the OpenAI component of eino-ext.
packages:
  - github.com/cloudwego/eino
  - github.com/cloudwego/eino-ext/components/model/openai
  - github.com/meguminnnnnnnnn/go-openai
  - github.com/cloudwego/eino-ext/components/tool/mcp
  - github.com/mark3labs/mcp-go
# It has components for Anthropic and Gemini too, which are not measured.
capabilities:
  plain: { via: The ChatModel of eino-ext's OpenAI component }
  stream: { via: "A Runner with EnableStreaming, read with adk.GetMessage" }
  structured:
    {
      via: "The model's ResponseFormat, with the answer decoded by json.Unmarshal as in its example",
    }
  handoff: { via: "adk.SetSubAgents, which Eino's docs advise against" }
  subagent: { via: "adk.NewAgentTool, with EmitInternalEvents" }
  graph: { via: "adk.NewSequentialAgent, which Eino's docs advise against" }
  approval: { via: "An interrupt in a tool middleware, and Runner.ResumeWithParams" }
  durable: { via: "The Runner's checkpoint, in a CheckPointStore that writes a file" }
  conversation: { via: "The events' messages, which the caller passes to the next run" }
  stored_conversation:
    { via: "The events' messages, which the caller stores as JSON after each run" }
  guard: { via: A tool middleware that returns a result in place of the call }
  mcp: { via: "GetTools of eino-ext's MCP component, on mcp-go's Streamable HTTP client" }
  mcp_stdio: { via: "GetTools, on mcp-go's stdio client" }
  mcp_servers:
    unsupported: GetTools takes one client, and the caller must join the tools of several.
  mcp_timeout: { via: The WithHTTPTimeout option of mcp-go's client }
  cancel: { via: The run's context }
  tool_timeout:
    unsupported: Neither a tool nor an agent has a time limit among its options. The caller can give the context a deadline.
  forced_tool: { via: model.WithToolChoice among the run's options }
  retries: { via: MaxRetries of ModelRetryConfig }
  history_window:
    unsupported: Its built-in middleware summarises the history or clears old tool results. None keeps a number of messages.
  fallback_model: { via: ModelFailoverConfig }
  image_results: { via: An enhanced tool that returns an image part }
fewHardenedPasses: true
hardened:
  - name: retries
    summary: Set ModelRetryConfig to retry a failed request, but not one that the provider would refuse again. A transport of your own reads Retry-After.
    workaround: true
    cost: A reply with Retry-After becomes a plain error, and not an APIError. When you stream, skip each WillRetryError and drop the text that came before it.
    mends:
      - transport/*
      - streaming/mid-stream-error-event-a
      - model_output/args-wrong-encoding-b
  - name: check-replies
    summary: Add a handler that returns an error for a reply that is empty, filtered or cut off.
    workaround: true
    cost: You get an error, and still no answer. A stream with no finish reason and no usage counts as cut off.
    mends:
      - model_output/empty-assistant-turn-*
      - model_output/refusal-or-filter-*
      - dialects/content-as-parts
      - dialects/unknown-enum-value-d
      - streaming/stream-cut-a
      - state/bad-turn-poisons-history-c
  - name: unknown-tools
    summary: Set UnknownToolsHandler, so that the model is told when it calls a tool that does not exist.
    mends: [resilience/res-02, resilience/batch-unknown-tool]
  - name: empty-arguments
    summary: Add a handler that replaces a call's empty arguments with an empty object.
    workaround: true
    mends: [model_output/empty-args-zero-arg-tool-*]
  - name: check-arguments
    summary: Check each call against its tool's schema in a middleware, and tell the model what is wrong.
    workaround: true
    cost: A harmless extra argument, or null for an optional one, takes another model call.
    mends:
      - resilience/res-01
      - resilience/res-04
      - resilience/res-05
      - resilience/res-08
      - resilience/batch-malformed
      - resilience/batch-missing-argument
      - model_output/args-wrong-encoding-a
      - model_output/args-wrong-encoding-c
  - name: tool-errors
    summary: Give the model a tool's error as its result, in a middleware.
    workaround: true
    cost: The whole text of the error goes to the provider, with any secret in it.
    mends:
      - resilience/res-03
      - resilience/res-06
      - resilience/res-07
      - tool_execution/side-effect-repeated-a
      - tool_execution/tool-exception-leak
      - mcp/is-error-result*
  - name: force-once
    summary: Force a tool call only until a tool has returned a result.
    workaround: true
    mends: [accounting/runaway-loop-forced]
