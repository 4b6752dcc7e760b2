title: Cached input, counted at both ends of a stream
situation: A stream states its input twice, as a running total, and counts cached tokens apart from the rest.
labels: { kind: cumulative-usage }
reports:
  - https://github.com/microsoft/agent-framework/issues/7143
  - https://github.com/langchain-ai/langchainjs/issues/10249
modes: [anthropic-stream]
faults:
  - reply: { usage: { promptTokens: 10, completionTokens: 50 } }
    set: { $.usage.cache_read_input_tokens: 1000 }
expect:
  rules:
    - when: { usageMatches: false }
      verdict: warn
      reason: The reported usage is missing, or is not the 1,010 prompt tokens (1,000 of them cached) and 50 completion tokens that were served.
