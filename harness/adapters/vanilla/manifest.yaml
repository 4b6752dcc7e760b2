name: Hand-written loop
language: typescript
summary: A tool loop on fetch, with no library and no retry. It is the control.
control: true
quick: true
capabilities:
  plain: { via: fetch }
  structured: { via: "The API's field for a JSON Schema of the answer, checked by hand" }
  handoff: { via: A transfer tool that swaps the system message and keeps the history }
  subagent: { via: A tool that runs another loop }
  graph: { via: "One loop after another, each given the task and the last output" }
  approval: { via: A check before each gated call }
  durable: { via: "The message list, written to a JSON file" }
  conversation: { via: "The message list, kept between turns" }
  guard: { via: A check before each call }
  stored_conversation: { via: "The message list, written to a JSON file after each reply" }
  stream: { via: "Server-sent events, joined by index" }
  mcp: { unsupported: The loop has no MCP client. }
  cancel: { via: An AbortSignal on fetch }
  responses: { via: "fetch, with each output item sent back" }
  responses-stream: { via: "fetch, with the response read from the last event" }
  anthropic: { via: "fetch, with anthropic-version 2023-06-01" }
  anthropic-stream: { via: "fetch, with content blocks joined by index" }
  gemini: { via: "fetch, with tools declared in parametersJsonSchema" }
  gemini-stream: { via: "fetch, with the parts of every chunk kept in order" }
  tool_timeout: { unsupported: The loop sets no time limit on a tool. }
  forced_tool: { unsupported: The loop never sets tool_choice. }
  retries: { unsupported: The loop never sends a request again. }
  history_window: { unsupported: The loop always sends the whole history. }
  fallback_model: { unsupported: The loop asks one model. }
  thinking: { via: The request's thinking field }
  prompt_caching: { via: cache_control at the top level of the request }
  web_search: { via: "The web_search_20250305 tool, with a paused turn sent back" }
  image_results: { via: "The API's image part. On Chat Completions it follows in a user message." }
