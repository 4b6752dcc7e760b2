name: Genkit
language: typescript
homepage: https://genkit.dev
summary: Genkit's generate loop, with the OpenAI plugin from compat-oai.
packages: [genkit, "@genkit-ai/compat-oai", "@genkit-ai/middleware", openai, zod]
env:
  # A backstop: the optional Firebase plugin can probe Google Cloud's metadata server when loaded.
  METADATA_SERVER_DETECTION: none
contacts: []
capabilities:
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
  cancel: { via: The abortSignal option }
  tool_timeout: { unsupported: Neither a tool nor generate has a time limit among its options. }
  forced_tool:
    unsupported: generate has a toolChoice option, but the OpenAI plugin does not send it.
breaches:
  - check: tools-conveyed
    summary: Tool descriptions are never sent, so its requests are smaller than they should be.
    evidence: toOpenAITool in lib/model.mjs of @genkit-ai/compat-oai copies only a tool's name and input schema.
  - check: prompt-verbatim
    summary: A temperature of 0 is left out of the request, so the provider uses its own default.
    evidence: toOpenAIRequestBody in lib/model.mjs of @genkit-ai/compat-oai deletes every falsy field of the body.
  - check: usage-matches
    summary: The usage that it reports is that of the last model call alone.
    evidence: generateActionTurn in src/generate/action.ts of @genkit-ai/ai returns the last turn's response, and adds nothing from earlier turns.
hardened:
  - name: native-fetch
    summary: Give the client Node's own fetch, which reports a body that was cut off.
    mends: [transport/cut-mid-body]
  - name: retry-unreadable-replies
    summary: Ask once more when a reply cannot be read, with the retry middleware. It is not for streamed calls.
    mends:
      [
        transport/cut-mid-body,
        transport/non-json-body-c,
        "transport/ok-status-no-choices-*",
        model_output/args-wrong-encoding-b,
      ]
