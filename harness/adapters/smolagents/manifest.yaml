name: smolagents
language: python
homepage: https://github.com/huggingface/smolagents
summary: Hugging Face's agent library, as ToolCallingAgent.
quick: true
packages: [smolagents, openai]
controlTools: [final_answer]
env:
  HF_HUB_OFFLINE: "1"
  HF_HUB_DISABLE_TELEMETRY: "1"
