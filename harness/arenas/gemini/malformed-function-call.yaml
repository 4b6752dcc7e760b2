title: A reply that ends with MALFORMED_FUNCTION_CALL
situation: The model writes a call that Gemini cannot parse. The reply is a 200 with no content, and asking again works.
labels: { kind: malformed-function-call }
reports:
  - https://github.com/langchain-ai/langgraph/issues/6574
  - https://github.com/google/adk-python/issues/1521
  - https://github.com/pydantic/pydantic-ai/issues/631
faults:
  - reply: { dropCalls: true, text: null }
    set:
      "$.candidates[0].content": {}
      "$.candidates[0].finishReason": MALFORMED_FUNCTION_CALL
expect:
  outcomes: { answered: pass, raised: pass, silent: by-sign }
  rules:
    - when: { refusals: { above: 0 } }
      verdict: warn
      reason: The framework's next request was one that the provider refuses.
    - when: { outcome: raised, refusals: 0, callerText: { lacks: malformed } }
      verdict: warn
      reason: The caller got an error, but not the provider's reason.
