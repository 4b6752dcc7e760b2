name: LlamaIndex
language: python
homepage: https://github.com/run-llama/llama_index
summary: LlamaIndex's FunctionAgent, with Python functions as its tools.
packages:
  - llama-index-core
  - llama-index-workflows
  - llama-index-llms-openai
  - openai
  - llama-index-tools-mcp
  - mcp
  - pydantic
# The wheel holds the tokenizer's files and NLTK's data. Setting TIKTOKEN_CACHE_DIR or NLTK_DATA
# would pass them over, and start a download.
contacts: []
# A step that was still running is started again, beside the rest of the run.
racesIn: [state/resume-with-batch, state/orphan-tool-call-a, state/work-lost-on-failure-b]
capabilities:
  plain:
    via: "OpenAI from llama-index-llms-openai, or OpenAILike for a model name that it does not know, with streaming=False"
  stream: { via: "streaming=True, which is the agent's default, reading each AgentStream event" }
  structured: { via: output_cls }
  handoff: { via: AgentWorkflow with can_handoff_to }
  subagent: { via: "An agent called inside a tool, as its guide to multi-agent patterns shows" }
  graph: { via: "A Workflow that runs each agent on the last one's text" }
  approval: { via: "A tool that calls ctx.wait_for_event, answered with a HumanResponseEvent" }
  durable: { via: "Context.to_dict at the InputRequiredEvent, and Context.from_dict" }
  conversation: { via: One Context for every run }
  stored_conversation: { via: "Context.to_dict, written to a JSON file after each run" }
  guard:
    unsupported: It has no before-tool hook. A tool's callback runs after the tool, and the ToolCall event only reports a call.
  mcp: { via: "BasicMCPClient and McpToolSpec, from llama-index-tools-mcp" }
  mcp_stdio: { via: BasicMCPClient with a command }
  mcp_servers:
    unsupported: A client has one server, and the caller's own code merges the tools of several.
  mcp_timeout: { via: The timeout of BasicMCPClient }
  cancel: { via: handler.cancel_run() }
  tool_timeout: { via: "The agent's timeout, which limits the whole run" }
  forced_tool: { via: "initial_tool_choice, which applies to the first model call" }
  retries: { via: The model's max_retries }
  history_window:
    unsupported: Its memory classes limit the history by tokens, and not by messages.
  fallback_model:
    unsupported: An agent takes one model, and has no setting for a second.
  image_results: { via: A tool that returns an ImageBlock }
# It fails only while the openai package has not yet built a model that a streamed call builds.
isolateIn: [model_output/args-wrong-encoding-b]
fewHardenedPasses: true
hardened:
  - name: stream-usage
    summary: Ask for token counts in streams.
    cost: Some compatible servers reject stream_options. The result's raw field then holds the chunk with the counts, which has no finish reason.
    mends: [accounting/usage-missing-d]
  - name: one-retry-layer
    summary: Give the model a client that does the retries, and turn LlamaIndex's own retries off.
    cost: A fault that outlasts the client's retries ends the run. Only async calls, which an agent makes, are still retried.
    mends: ["settings/nested-retries-2*", transport/retry-after-odd-values-b]
  - name: check-arguments
    summary: Wrap each function in Pydantic's validate_call, so that it runs only on arguments that fit its types.
    workaround: true
    cost: Pydantic also converts values, so a parameter that is typed as a model gets that model and no longer a dict.
    mends: [model_output/args-wrong-encoding-a, tool_data/null-for-optional-a]
  - name: finish-reason
    summary: Raise an error when a reply was cut off, filtered, refused or ended by an error. None of its tool calls run.
    workaround: true
    cost: The part of the reply that did arrive is lost. In a stream, the error holds only the first word of a refusal.
    mends:
      - model_output/length-mid-tool-call-a
      - model_output/length-mid-tool-call-b
      - model_output/refusal-or-filter-*
      - dialects/unknown-enum-value-d
  - name: unusable-replies
    summary: When a reply is empty or its tool call is not valid, drop it, tell the model and ask once more.
    workaround: true
    cost: The extra model call does not count towards max_iterations, and the note stays in the history as a user message. Good calls in the same reply are dropped too.
    mends:
      - resilience/res-01
      - resilience/batch-malformed
      - model_output/empty-assistant-turn-*
      - model_output/length-mid-tool-call-c
      - state/bad-turn-poisons-history-*
      - dialects/junk-in-tool-name-*
  - name: open-calls
    summary: Add a placeholder result for each tool call that has none, so that the provider accepts the history.
    workaround: true
    cost: The model does not learn whether the tool had its effect.
    mends: [state/orphan-tool-call-d]
  - name: call-ids
    summary: Give an id to each tool call that has none.
    workaround: true
    mends: ["dialects/missing-call-id-*"]
  - name: mcp-tool-names
    summary: Respell and shorten the name of each MCP tool, so that it fits the rules of Chat Completions.
    workaround: true
    cost: Two names can become the same, and instructions that name a tool must change.
    mends: ["mcp/name-provider-refuses-*"]
