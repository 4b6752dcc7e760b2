name: Genkit
language: typescript
homepage: https://genkit.dev
summary: Genkit's generate loop, with its Google AI, Anthropic and OpenAI plugins.
packages:
  - genkit
  - "@genkit-ai/google-genai"
  - "@genkit-ai/anthropic"
  - "@anthropic-ai/sdk"
  - "@genkit-ai/compat-oai"
  - "@genkit-ai/middleware"
  - "@genkit-ai/mcp"
  - "@modelcontextprotocol/sdk"
  - openai
  - zod
env:
  # A backstop: the optional Firebase plugin can probe Google Cloud's metadata server when loaded.
  METADATA_SERVER_DETECTION: none
contacts:
  - what: Google Cloud's metadata server, for credentials, when the vertexAI plugin is used. The googleAI plugin of the same package does not.
    switch: METADATA_SERVER_DETECTION=none
    source: lib/vertexai/utils.mjs of @genkit-ai/google-genai
defaultApi: gemini
# The hardened retries have jitter, so the last one may come before or after the fault ends.
racesIn: [gemini/retry-info]
capabilities:
  plain: { via: "The openAI plugin of @genkit-ai/compat-oai" }
  structured: { via: The output.schema option of generate }
  handoff:
    unsupported: Its agents middleware always returns a delegate's answer to the parent, and nothing in it transfers control.
  subagent: { via: "The agents middleware, over agents from defineAgent (beta)" }
  graph: { via: A flow with one step for each role }
  approval: { via: "The toolApproval middleware, and generate's resume option" }
  durable: { via: defineAgent (beta) with FileSessionStore }
  conversation: { via: "The response's messages, passed to the next generate" }
  guard: { via: The tool hook of a generate middleware }
  stored_conversation: { via: defineAgent (beta) with FileSessionStore }
  stream: { via: "generateStream, read as text" }
  responses: { unsupported: Its OpenAI plugin calls only Chat Completions. }
  responses-stream: { unsupported: Its OpenAI plugin calls only Chat Completions. }
  anthropic: { via: The anthropic plugin from @genkit-ai/anthropic }
  anthropic-stream: { via: The anthropic plugin from @genkit-ai/anthropic }
  gemini: { via: The googleAI plugin from @genkit-ai/google-genai }
  gemini-stream: { via: The googleAI plugin from @genkit-ai/google-genai }
  mcp: { via: "createMcpHost from @genkit-ai/mcp, with getActiveTools" }
  mcp_stdio: { via: A server with a command }
  mcp_servers: { via: The mcpServers of createMcpHost }
  mcp_timeout: { unsupported: Neither the host nor a server has a time limit among its options. }
  cancel: { via: The abortSignal option }
  tool_timeout: { unsupported: Neither a tool nor generate has a time limit among its options. }
  forced_tool: { via: "toolChoice on Gemini, and elsewhere tool_choice in config" }
  retries: { via: maxRetries of the retry middleware }
  history_window:
    { unsupported: Neither generate nor its built-in middleware limits the number of messages. }
  fallback_model: { via: The fallback middleware }
  thinking: { via: thinking in the config of the Anthropic plugin }
  prompt_caching: { via: cacheControl() in the metadata of the system prompt }
  web_search:
    { via: "tools in config, which the Anthropic plugin sends in place of the agent's own tools" }
  image_results: { via: A multipart tool with a media part }
breaches:
  - check: tools-conveyed
    summary: Tool descriptions are never sent, so its requests are smaller than they should be.
    evidence: toOpenAITool in lib/model.mjs of @genkit-ai/compat-oai copies only a tool's name and input schema.
  - check: prompt-verbatim
    summary: A temperature of 0 is left out of the request, so the provider uses its own default.
    evidence: toOpenAIRequestBody in lib/model.mjs of @genkit-ai/compat-oai deletes every falsy field of the body.
  - check: timeout-honoured
    apis: [anthropic]
    summary: The Anthropic plugin has no timeout option, so its client's own ten minutes apply.
    evidence: getAnthropicClient in lib/index.mjs of @genkit-ai/anthropic gives the client only an API key, and lib/runner/stable.mjs gives a request only a signal.
  - check: usage-matches
    apis: [chat, anthropic, gemini]
    summary: The usage that it reports is that of the last model call alone.
    evidence: generateActionTurn in src/generate/action.ts of @genkit-ai/ai returns the last turn's response, and adds nothing from earlier turns.
hardened:
  - name: native-fetch
    summary: Give the client Node's own fetch, which reports a body that was cut off.
    mends: [transport/cut-mid-body]
  - name: retry-unreadable-replies
    summary: Ask once more when a reply cannot be read, with the retry middleware. It is not for streamed calls.
    mends:
      - transport/cut-mid-body
      - transport/non-json-body-c
      - transport/ok-status-no-choices-*
      - model_output/args-wrong-encoding-b
      - transport/reset-before-headers
      - structured_output/wrapped-structured-output-*
  - name: retry-on-gemini
    summary: Add the retry middleware on Gemini, whose plugin never retries. It is not for streamed calls.
    cost: It does not read the delay in the body of Gemini's 429, so it can try again too soon.
    mends: [transport/429-once, transport/500-once, transport/500-after-tool]
  - name: tool-errors
    summary: When a tool throws, send the error to the model as the tool's result.
    workaround: true
    cost: The provider gets the exception's whole message, with any password in it.
    mends:
      - resilience/res-*
      - resilience/batch-missing-argument
      - model_output/args-wrong-encoding-a
      - model_output/args-wrong-encoding-c
      - tool_execution/side-effect-repeated-a
      - tool_execution/tool-exception-leak*
      - tool_data/null-for-optional-a
  - name: reread-arguments
    summary: When Genkit leaves out a tool call's arguments, read them from the provider's raw reply.
    workaround: true
    mends: [model_output/empty-args-zero-arg-tool-*, dialects/stop-with-tool-calls]
  - name: abort-signals
    summary: Pass your abort signal on to each request. Add a timeout to each stream, and to each request to Anthropic.
    workaround: true
    cost: A healthy stream that takes longer than the timeout is cut off too. On Anthropic, the client's retries share the one timeout.
    mends:
      - streaming/stream-stall-a
      - streaming/stream-stall-b
      - state/cancel-not-propagated-d
      - transport/hang
  - name: check-answer
    summary: Raise an error when the answer is empty, cut off, refused or marked as failed.
    workaround: true
    cost: A run that is meant to end with no text also raises.
    mends:
      - model_output/empty-assistant-turn-*
      - model_output/refusal-or-filter-*
      - state/bad-turn-poisons-history-c
      - anthropic/max-tokens-in-call*
      - anthropic/refusal-stop
      - gemini/empty-stop-*
      - gemini/malformed-function-call
      - dialects/unknown-enum-value-d
      - streaming/stream-cut-a
  - name: json-results
    summary: Turn each tool's result into plain JSON values before Genkit copies it.
    workaround: true
    mends:
      - tool_data/awkward-tool-result-a
      - tool_data/awkward-tool-result-c
      - tool_data/big-integer-argument-b
  - name: drop-empty-text
    summary: Leave empty text parts out of a request to Anthropic.
    workaround: true
    mends: [anthropic/empty-text-block]
  - name: number-calls
    summary: Number Gemini's tool calls, so that the plugin puts their results in order.
    workaround: true
    cost: The numbers are sent to the provider as the calls' ids.
    mends: [gemini/response-count]
  - name: json-schema-tools
    summary: Declare tools to Gemini in parametersJsonSchema, which keeps unions and references.
    workaround: true
    mends: [tool_data/rich-parameters, gemini/schema-subset, mcp/ref-schema-defs]
  - name: forward-images
    summary: Send a tool's image in a user message after its result.
    workaround: true
    mends: [tool_data/image-tool-result, mcp/image-result]
  - name: strict-arguments
    summary: Make each tool's schema strict, so that the model gets an error when it invents an argument.
    mends: [resilience/res-05]
  - name: release-tool-choice
    summary: Force a tool call on the first step only.
    workaround: true
    mends: [accounting/runaway-loop-forced]
  - name: multipart-mcp-tools
    summary: Have MCP tools return images as media. On OpenAI and Anthropic this also needs forward-images.
    mends: [mcp/image-result]
