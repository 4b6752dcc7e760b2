name: CrewAI
language: python
homepage: https://github.com/crewAIInc/crewAI
summary: Role-playing agents in crews, as one Agent with one Task on the built-in OpenAI provider.
python: ">=3.11 <3.14"
packages: [crewai, openai, httpx]
env:
  CREWAI_DISABLE_TELEMETRY: "true"
  CREWAI_DISABLE_VERSION_CHECK: "true"
  CREWAI_TRACING_ENABLED: "false"
contacts:
  - what: telemetry.crewai.com, with usage data on each crew, task and tool call
    switch: CREWAI_DISABLE_TELEMETRY=true
    source: crewai_core/telemetry.py
  - what: The Python package index for the newest version, when a flow or a verbose crew starts
    switch: CREWAI_DISABLE_VERSION_CHECK=true
    source: crewai/events/utils/console_formatter.py
  - what: app.crewai.com, with the trace of a first run, only if the user agrees at a prompt
    switch: CREWAI_TRACING_ENABLED=false
    source: crewai/execution.py
# A large result is stored under a random name, which the model is told.
randomTextIn: [dialects/context-overflow-*]
capabilities:
  structured: { via: A Task's output_pydantic }
  handoff:
    unsupported: A coworker's answer returns to the agent that delegated, and no feature passes the conversation to another agent.
  subagent: { via: "AgentTools, the delegation tools that allow_delegation adds" }
  graph: { via: "A sequential Crew, with one Task for each agent" }
  approval:
    { via: "A PRE_TOOL_CALL hook that waits for the decision, as its docs show for approval" }
  durable:
    unsupported: A checkpoint resumes at the start of the unfinished task, and a Flow pauses only between its steps, so a run cannot resume at a pending tool call.
  conversation: { via: "Agent.kickoff, given the messages of the last result" }
  guard: { via: A PRE_TOOL_CALL hook that raises HookAborted }
  stored_conversation: { via: "A Flow with @persist on SQLite, whose state holds the messages" }
  stream: { via: "Crew(stream=True), read to the end and then through its result" }
  responses: { via: 'LLM(api="responses")' }
  cancel:
    unsupported: Only a stream can be closed early, and an ordinary kickoff has no documented way to stop.
  tool_timeout: { via: "The agent's max_execution_time, which limits the whole task" }
  forced_tool:
    unsupported: An agent has no such setting, and its Chat Completions requests always set tool_choice to auto.
breaches:
  - check: no-needless-retry
    summary: An agent starts its task again after an error, so even a 400 is sent again.
    evidence: _check_execution_error in crewai/agent/core.py does not look at the status, and max_retry_limit is 2 by default.
hardened:
  - name: no-task-restart
    summary: Raise an error to the caller, in place of starting the task again.
    mends:
      - tool_execution/side-effect-repeated-b
      - streaming/mid-stream-error-event-*
      - transport/400
      - transport/401
  - name: client-retries
    summary: Give more retries to the client, which is the layer that waits for Retry-After.
    mends: [transport/429-x3-retry-after-9, tool_execution/side-effect-repeated-b]
