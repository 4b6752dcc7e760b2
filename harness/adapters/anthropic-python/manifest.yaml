name: Anthropic Python SDK
language: python
homepage: https://github.com/anthropics/anthropic-sdk-python
summary: Anthropic's own client, with the tool loop of beta.messages.tool_runner.
packages: [anthropic, httpx2, mcp]
# It looks for credentials only when it is given no key.
contacts: []
defaultApi: anthropic
capabilities:
  anthropic: { via: "beta.messages.tool_runner, with beta_tool functions" }
  anthropic-stream: { via: "tool_runner with stream=True, reading each stream's final message" }
  plain: { unsupported: The client has no code for the Chat Completions API. }
  stream: { unsupported: The client has no code for the Chat Completions API. }
  responses: { unsupported: The client has no code for OpenAI's Responses API. }
  responses-stream: { unsupported: The client has no code for OpenAI's Responses API. }
  gemini: { unsupported: The client has no code for Gemini's generateContent API. }
  gemini-stream: { unsupported: The client has no code for Gemini's generateContent API. }
  structured: { via: "output_format with a Pydantic model, read from parsed_output" }
  conversation: { via: "beta.messages.thread, with a tool runner for each turn" }
  stored_conversation: { via: "The thread's messages, written to a JSON file after each run" }
  mcp: { via: "async_mcp_tool, on a ClientSession of the mcp package" }
  mcp_stdio: { via: The mcp package's stdio_client }
  mcp_timeout: { via: The session's read_timeout_seconds }
  cancel: { via: "Cancelling the asyncio task, with AsyncAnthropic" }
  retries: { via: The client's max_retries }
  handoff:
    unsupported: The tool runner runs one conversation, and has no agents to hand over to.
  subagent:
    unsupported: The tool runner has no agent object, so a nested run would be the caller's own code.
  graph: { unsupported: The tool runner has no workflow or sequence API. }
  approval:
    unsupported: Your loop gets each reply before its tools run, and can wait or leave there. No setting marks a tool for approval, and to deny a call you write its result yourself.
  durable:
    unsupported: The tool runner has no paused state to store, since no setting marks a tool for approval.
  guard:
    unsupported: No hook is asked before a function tool runs. Your loop can read each reply first, but to refuse a call you write its result yourself.
  mcp_servers:
    unsupported: The helper converts the tools of one client, and the caller's own code merges the tools of several.
  tool_timeout:
    unsupported: Its only time limit is on a request, with none on a function tool or a run.
  forced_tool: { via: tool_choice }
  history_window:
    unsupported: It keeps every message. Its context management asks the provider to clear old tool results or to write a summary.
  fallback_model:
    unsupported: Its fallbacks are for a model that refuses, and not for a request that fails.
  thinking: { via: The thinking parameter }
  prompt_caching: { via: The cache_control parameter }
  web_search: { via: The web_search_20250305 tool }
  image_results: { via: A tool that returns an image block }
fewHardenedPasses: true
hardened:
  - name: futile-retries
    summary: Do not retry a 429 that is a spend limit, or that asks for a wait of over a minute.
    workaround: true
    mends: [transport/quota-429-retried, transport/retry-after-odd-values-b]
  - name: json-results
    summary: Turn a tool's result into JSON text, unless it is text or a list of content blocks.
    workaround: true
    mends:
      - tool_execution/non-ascii-escaped
      - tool_data/awkward-tool-result-*
      - tool_data/big-integer-argument-b
  - name: step-limit
    summary: Set max_iterations, since the runner has no limit of its own.
    cost: A task that needs more model calls ends early, with the stop reason tool_use.
    mends: [accounting/runaway-loop*]
  - name: all-mcp-pages
    summary: Follow the cursor of an MCP server's tool list to its end.
    workaround: true
    mends: [mcp/paged-tool-list]
  - name: mcp-names
    summary: Replace each character of an MCP tool's name that Anthropic refuses.
    workaround: true
    cost: Two names that differ only in such a character become one.
    mends: [mcp/name-provider-refuses-dot]
  - name: require-answer
    summary: Raise an error when the last message is empty or has no stop reason.
    workaround: true
    mends: [model_output/empty-assistant-turn-a, streaming/stream-cut-a]
  - name: close-open-calls
    summary: Before a new message, give each call that an interrupted run left open an error result.
    workaround: true
    mends: [state/orphan-tool-call-a]
