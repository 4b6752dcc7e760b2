name: Hand-written loop
language: typescript
summary: A tool loop on fetch, with no library and no retry. It is the control.
control: true
quick: true
capabilities:
  structured: { via: "response_format with a strict JSON Schema, checked by hand" }
  handoff: { via: A transfer tool that swaps the system message and keeps the history }
  subagent: { via: A tool that runs another loop }
  graph: { via: "One loop after another, each given the task and the last output" }
  approval: { via: A check before each gated call }
  durable: { via: "The message list, written to a JSON file" }
  conversation: { via: "The message list, kept between turns" }
  guard: { via: A check before each call }
  stored_conversation: { via: "The message list, written to a JSON file after each reply" }
  stream: { via: "Server-sent events, joined by index" }
  cancel: { via: An AbortSignal on fetch }
  responses: { unsupported: The loop is written for Chat Completions alone. }
  tool_timeout: { unsupported: The loop sets no time limit on a tool. }
  forced_tool: { unsupported: The loop never sets tool_choice. }
