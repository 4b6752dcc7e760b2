name: smolagents CodeAgent
language: python
homepage: https://github.com/huggingface/smolagents
summary: Hugging Face's agent library, as CodeAgent, whose model calls tools by writing Python.
packages: [smolagents, openai]
env:
  HF_HUB_OFFLINE: "1"
  HF_HUB_DISABLE_TELEMETRY: "1"
contacts: []
capabilities:
  structured:
    unsupported: An agent takes no output type, so the caller must write its own final_answer tool or final_answer_checks.
  handoff:
    unsupported: A managed agent always reports back to its manager, and cannot take over the run.
  subagent: { via: managed_agents }
  graph:
    unsupported: It has no workflow or sequence API.
  approval:
    unsupported: A tool cannot be marked for approval, and its documented pause reviews a plan between steps, not a pending call.
  durable:
    unsupported: It cannot pause on a call, and agent.save() stores an agent's code and settings but not its memory.
  conversation: { via: "agent.run(task, reset=False)" }
  guard:
    unsupported: It has no before-tool hook, since step_callbacks fire after a step's tools have run.
