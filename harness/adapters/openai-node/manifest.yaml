name: OpenAI Node SDK
language: typescript
homepage: https://github.com/openai/openai-node
summary: OpenAI's own client, with the tool loops of chat.completions.runTools and ResponsesToolRunner.
packages: [openai, zod]
contacts: []
# Its README starts with the Responses API, but the only tool loop that it shows is runTools.
defaultApi: chat
capabilities:
  plain: { via: chat.completions.runTools }
  structured: { via: "zodResponseFormat, read from message.parsed" }
  handoff:
    {
      unsupported: "runTools runs one prompt with one list of tools, and has no agents to hand over to.",
    }
  subagent:
    { unsupported: "runTools has no agent object, so a nested run would be the caller's own code." }
  graph: { unsupported: "runTools has no workflow or sequence API." }
  approval:
    {
      unsupported: "runTools runs each call as soon as it arrives, and can be aborted but not paused. Only ResponsesToolRunner can wait between turns, which is not measured.",
    }
  durable:
    {
      unsupported: "runTools cannot pause or run the open calls in a stored history, and ResponsesToolRunner cannot resume from a checkpoint with pending calls.",
    }
  conversation: { via: "runner.messages, passed to the next run" }
  guard:
    {
      unsupported: "The functionToolCall event of runTools is not awaited and cannot refuse one call, and afterCompletion runs after the tools.",
    }
  stored_conversation: { via: "runner.messages, written to a JSON file after each run" }
  stream: { via: "runTools with stream: true, awaiting finalContent" }
  responses: { via: ResponsesToolRunner from openai/helpers/responses-tool-runner }
  responses-stream:
    { via: "ResponsesToolRunner from openai/helpers/responses-tool-runner, with stream: true" }
  anthropic: { unsupported: The client has no code for Anthropic's Messages API. }
  anthropic-stream: { unsupported: The client has no code for Anthropic's Messages API. }
  gemini: { unsupported: The client has no code for Gemini's generateContent API. }
  gemini-stream: { unsupported: The client has no code for Gemini's generateContent API. }
  mcp:
    unsupported: It has no MCP client. With the hosted mcp tool of the Responses API, the provider connects to the server.
  cancel: { via: The signal request option }
  tool_timeout:
    { unsupported: "Its only time limit is on a request, with none on a tool or a run." }
  forced_tool: { via: tool_choice }
  retries: { via: The client's maxRetries }
  history_window:
    unsupported: runTools sends every message, and the contextBudget of ResponsesToolRunner counts bytes and images.
  fallback_model: { unsupported: A run asks one model. }
  thinking: { unsupported: The client has no code for Anthropic's Messages API. }
  prompt_caching: { unsupported: The client has no code for Anthropic's Messages API. }
  web_search: { unsupported: The client has no code for Anthropic's Messages API. }
  image_results:
    unsupported: runTools turns every result into text. ResponsesToolRunner takes image blocks, which is not measured.
hardened:
  - name: parse-in-loop
    summary: Declare tools with a parse function of your own, so that empty arguments are accepted and the model is told about bad ones.
    cost: The tools are no longer sent as strict, so the provider does not enforce their schemas.
    mends:
      - resilience/res-01
      - resilience/res-05
      - resilience/batch-malformed
      - streaming/stream-index-missing-or-reused-b
      - streaming/stream-index-missing-or-reused-control
      - model_output/args-wrong-encoding-b
      - model_output/empty-args-zero-arg-tool-*
  - name: repair-arguments
    summary: Turn a call's arguments into JSON text before the call is sent back to the provider.
    workaround: true
    mends: [model_output/args-wrong-encoding-b, model_output/empty-args-zero-arg-tool-*]
  - name: tool-errors
    summary: Catch a tool's exception, and return its message to the model.
    workaround: true
    cost: The provider receives the exception's whole message, passwords included.
    mends:
      - resilience/res-03
      - resilience/res-06
      - resilience/res-07
      - tool_execution/side-effect-repeated-a
      - tool_execution/tool-exception-leak
  - name: require-answer
    summary: Raise an error when the last message is a refusal, is empty or still calls tools.
    workaround: true
    mends:
      - model_output/refusal-or-filter-a
      - model_output/empty-assistant-turn-*
      - state/bad-turn-poisons-history-c
      - accounting/budget-*
      - accounting/silent-step-cap*
      - accounting/runaway-loop*
  - name: check-finish-reason
    summary: Raise an error when a reply's finish reason is "error".
    workaround: true
    mends: [dialects/unknown-enum-value-d]
  - name: final-answer-only
    summary: On the Responses API, leave the model's commentary out of the answer.
    workaround: true
    mends: [responses/commentary-before-answer-a]
  - name: default-role
    summary: Give a streamed message the assistant's role when it has none.
    workaround: true
    mends: [streaming/stream-role-missing-*]
  - name: replay-signatures
    summary: Send each tool call's extra_content back. Gemini's OpenAI-compatible endpoint puts its thought signature there.
    workaround: true
    mends: [dialects/thought-signature-dropped]
  - name: run-deadline
    summary: Abort the run with a timeout signal, since the client's timeout ends when a stream's headers arrive.
    workaround: true
    cost: It limits the whole run, so it also ends a healthy run that takes longer.
    mends: [streaming/stream-stall-a, streaming/stream-stall-b]
  - name: stream-usage
    summary: Ask the provider for a stream's token counts.
    mends: [accounting/usage-missing-d]
