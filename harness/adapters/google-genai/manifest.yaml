name: Google Gen AI SDK
language: python
homepage: https://github.com/googleapis/python-genai
summary: Google's own Python client, with automatic function calling in a chat.
packages: [google-genai, httpx2, mcp]
env:
  # With an API key and Vertex off, it seeks no credentials. This also stops the probe for a cloud host.
  NO_GCE_CHECK: "true"
contacts: []
defaultApi: gemini
capabilities:
  gemini: { via: "Chat.send_message, with Python functions as tools" }
  gemini-stream: { via: "Chat.send_message_stream, joining the text of the chunks" }
  plain: { unsupported: The client has no code for the Chat Completions API. }
  stream: { unsupported: The client has no code for the Chat Completions API. }
  responses: { unsupported: The client has no code for OpenAI's Responses API. }
  responses-stream: { unsupported: The client has no code for OpenAI's Responses API. }
  anthropic: { unsupported: The client has no code for Anthropic's Messages API. }
  anthropic-stream: { unsupported: The client has no code for Anthropic's Messages API. }
  structured: { via: "response_schema with a Pydantic model, read from parsed" }
  handoff: { unsupported: "A chat is one conversation, and has no agents to hand over to." }
  subagent:
    unsupported: A chat is no agent object that another can call, so a nested run would be the caller's own code.
  graph: { unsupported: A chat has no workflow or sequence API. }
  approval:
    unsupported: Automatic function calling runs each call as it arrives. To ask a person, you turn it off and write the loop yourself.
  durable:
    { unsupported: "Automatic function calling cannot pause, so it has no paused run to store." }
  guard: { unsupported: Automatic function calling has no hook before a tool. }
  conversation: { via: "The Chat, which keeps its history" }
  stored_conversation: { via: "get_history(), written to a JSON file after each run" }
  mcp: { via: "A ClientSession of the mcp package as a tool, which the SDK calls experimental" }
  mcp_stdio: { via: The mcp package's stdio_client }
  mcp_servers: { via: Several sessions in tools }
  mcp_timeout: { via: The session's read_timeout_seconds }
  cancel: { via: "Cancelling the asyncio task, with client.aio" }
  tool_timeout:
    unsupported: Its only time limit is on a request, with none on a function or a run.
  forced_tool: { via: The function calling mode ANY }
  retries: { via: The attempts of HttpRetryOptions }
  history_window: { unsupported: A chat sends its whole history. }
  fallback_model: { unsupported: A chat asks one model. }
  thinking:
    { unsupported: "It is measured on Anthropic's Messages API, for which the client has no code." }
  prompt_caching:
    { unsupported: "It is measured on Anthropic's Messages API, for which the client has no code." }
  web_search:
    { unsupported: "It is measured on Anthropic's Messages API, for which the client has no code." }
  image_results:
    unsupported: Automatic function calling sends whatever a function returns as JSON. Only a function response that you build yourself can hold an image.
breaches:
  - check: usage-matches
    apis: [gemini]
    summary: The usage that it reports is that of the last model call alone.
    evidence: Chat.send_message in google/genai/chats.py returns the last call's response, and keeps no usage of the earlier calls.
fewHardenedPasses: true
hardened:
  - name: retries
    summary: Give the client retry options, without which it makes one attempt.
    cost: It also retries a daily quota that has run out, and it does not wait as long as Gemini's retryDelay asks.
    mends:
      - transport/429-once
      - transport/500-*
      - transport/non-json-body-a
      - transport/quota-429-retried-control
  - name: require-answer
    summary: Raise an error when the last response is blocked, cut off or empty, or still calls a function.
    workaround: true
    mends:
      - accounting/budget-*
      - accounting/runaway-loop*
      - accounting/silent-step-cap*
      - model_output/refusal-or-filter-*
      - streaming/stream-cut-a
      - gemini/empty-stop-*
      - gemini/malformed-function-call
      - gemini/prompt-blocked
      - mcp/session-expired
  - name: close-open-calls
    summary: Before a new message, give each call that the history leaves open an error result.
    workaround: true
    cost: The result of a function that did run is not brought back.
    mends: [state/orphan-tool-call-d, state/work-lost-on-failure-*]
