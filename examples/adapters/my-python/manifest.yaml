name: My Python agent
language: python
# Their versions are reported. The framework comes first.
packages: [pydantic-ai-slim, openai]
# The switches that turn the framework's telemetry off.
env: { PYDANTIC_AI_NO_VERSION_CHECK: "1" }
