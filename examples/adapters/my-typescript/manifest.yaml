name: My TypeScript agent
language: typescript
# Their versions are reported. The framework comes first.
packages: [ai, "@ai-sdk/openai"]
# The switches that turn the framework's telemetry off. This one sends none.
env: {}
