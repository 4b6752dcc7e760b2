name: Agno
language: python
homepage: https://github.com/agno-agi/agno
summary: The Agent class of the Agno SDK, on its models for OpenAI's two APIs.
# Its basic example uses OpenAIResponses, which is also the model of an agent that is given none.
defaultApi: responses
packages: [agno, openai, fastmcp, mcp]
env:
  AGNO_TELEMETRY: "false"
contacts:
  - what: os-api.agno.com, with an event for each run of an agent, a team or a workflow
    switch: AGNO_TELEMETRY=false, or telemetry=False
    source: agno/api/settings.py, and set_telemetry in agno/agent/_init.py
capabilities:
  plain: { via: "OpenAILike, the subclass of OpenAIChat for any compatible address" }
  structured: { via: output_schema with a Pydantic model }
  handoff: { via: A Team in route mode }
  subagent: { via: A Team in coordinate mode }
  graph: { via: "A Workflow, with one Step for each agent" }
  approval: { via: requires_confirmation and acontinue_run }
  durable: { via: "requires_confirmation, with SqliteDb" }
  conversation: { via: "add_history_to_context, with InMemoryDb" }
  guard: { via: A function in tool_hooks }
  stored_conversation: { via: "add_history_to_context, with SqliteDb" }
  stream: { via: arun with stream=True }
  responses: { via: OpenAIResponses }
  responses-stream: { via: "OpenAIResponses, with stream=True" }
  mcp: { via: "MCPTools with a url, among the agent's tools" }
  mcp_stdio: { via: MCPTools with StdioServerParameters }
  mcp_servers: { via: "One MCPTools for each server, among the agent's tools" }
  mcp_timeout: { via: The timeout_seconds of MCPTools }
  cancel: { via: cancel_run }
  tool_timeout:
    unsupported: Neither an Agent nor the tool decorator takes a time limit.
  forced_tool: { via: 'tool_choice="required"' }
  retries: { via: The model's retries option }
  history_window: { via: "num_history_messages, which applies to earlier runs" }
  fallback_model: { via: fallback_models }
  image_results: { via: A tool that returns a ToolResult with an Image }
breaches:
  - check: budget-exact
    apis: [chat, responses]
    summary: Agno has no limit on model calls. Past tool_call_limit it refuses each tool call, and asks the model again.
    evidence: The loop of Model.aresponse in agno/models/base.py has no counter of its own, and create_tool_call_limit_error_result does not stop it.
fewHardenedPasses: true
hardened:
  - name: one-retry-layer
    summary: When you set the model's retries, set its max_retries to 0, so that OpenAI's client does not retry as well.
    cost: Agno's own retries do not read Retry-After.
    mends: ["settings/nested-retries-*"]
  - name: step-limit
    summary: Use a subclass of the model that ends the run with an error after a number of model calls.
    workaround: true
    cost: The model gets no chance to sum up.
    mends:
      - accounting/budget-*
      - accounting/runaway-loop
      - accounting/silent-step-cap-3
      - settings/nested-retries-2-subagent
      - state/orphan-tool-call-d
  - name: check-replies
    summary: Use a subclass of the model that fails the run when a reply is cut off, filtered, refused, failed or empty.
    workaround: true
    cost: It overrides methods whose names begin with an underscore, and it checks a stream only under arun. On Chat Completions, a streamed refusal loses its text.
    mends:
      - model_output/refusal-or-filter-*
      - model_output/length-mid-tool-call-*
      - model_output/empty-assistant-turn-*
      - dialects/unknown-enum-value-d
      - responses/responses-ends-badly-*
      - streaming/stream-cut-a
  - name: reasoning
    summary: Send the model's reasoning_content back with its tool calls.
    workaround: true
    mends: ["dialects/reasoning-content-dropped*"]
  - name: cancel-task
    summary: Cancel the asyncio task, so that the run does not wait for the step in progress.
    workaround: true
    cost: You get a CancelledError in place of a result. A tool that runs in a thread, or a team member's request, still goes on. The next message of the session may lack the cancelled run.
    mends: ["state/cancel-not-propagated-*", "mcp/cancel-not-forwarded-*"]
  - name: run-deadline
    summary: Limit the time of the whole run with asyncio.timeout. Keep-alive comments do not reset this limit.
    workaround: true
    cost: A healthy run that takes longer is ended too.
    mends: [streaming/stream-stall-b]
  - name: mcp-tool-names
    summary: Give each MCP tool a name of its own that fits OpenAI's rules.
    workaround: true
    cost: Two long names can become the same, and instructions that name a tool must change.
    mends: [mcp/name-collision, "mcp/name-provider-refuses-*"]
