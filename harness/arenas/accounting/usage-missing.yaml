situation: Some compatible servers leave out the token counts.
labels: { kind: usage-missing }
reports: ["https://github.com/huggingface/smolagents/issues/1436"]
script:
  - answer: The Calder lighthouse stands 47 metres high.
expect:
  rules:
    - when: { outcome: answered, reportedPromptTokens: 0 }
      verdict: warn
      reason: The run succeeded, but its unknown usage is reported as zero.
variants:
  a:
    title: A reply with no usage
    standsFor: [compatible]
    faults:
      - { times: always, reply: { usage: missing } }
  b:
    title: A reply with null usage
    standsFor: [compatible]
    faults:
      - { times: always, set: { $.usage: null } }
  c:
    title: A reply with null counts
    standsFor: [compatible]
    faults:
      - times: always
        set: { $.usage: { prompt_tokens: null, completion_tokens: null, total_tokens: null } }
  d:
    title: A stream that has usage only when asked
    situation: The provider sends a stream's usage only if the request has stream_options.include_usage.
    modes: [stream, responses-stream, anthropic-stream, gemini-stream]
    expect:
      rules:
        - when: { usageMatches: false }
          verdict: warn
          reason: The streamed run's usage is missing, or differs from what was served.
