name: OpenAI Node SDK
language: typescript
homepage: https://github.com/openai/openai-node
summary: OpenAI's own client, with the tool loop of chat.completions.runTools.
packages: [openai, zod]
contacts: []
capabilities:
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
      unsupported: "runTools runs each call as soon as it arrives, and can be aborted but not paused.",
    }
  durable:
    {
      unsupported: "A runner cannot pause, and a new one does not run the open calls in a stored history.",
    }
  conversation: { via: "runner.messages, passed to the next run" }
  guard:
    {
      unsupported: "Its functionToolCall event is not awaited and cannot refuse one call, and afterCompletion runs after the tools.",
    }
  stored_conversation: { via: "runner.messages, written to a JSON file after each run" }
  stream: { via: "runTools with stream: true, awaiting finalContent" }
  responses:
    {
      unsupported: "The client speaks the Responses API, but runTools is for Chat Completions alone.",
    }
  cancel: { via: The signal request option }
  tool_timeout:
    { unsupported: "Its only time limit is on a request, with none on a tool or a run." }
  forced_tool: { via: tool_choice }
hardened:
  - name: parse-in-loop
    summary: Declare tools with a parse function and without strict, so that malformed JSON goes back to the model.
    mends:
      [
        resilience/res-01,
        resilience/batch-malformed,
        streaming/stream-index-missing-or-reused-control,
        model_output/args-wrong-encoding-b,
      ]
  - name: stream-usage
    summary: Ask the provider for a stream's token counts.
    mends: [accounting/usage-missing-d]
