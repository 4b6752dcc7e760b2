situation: The server cannot parse the model's call, and answers 400 with what the model wrote. A second try would succeed.
provider: compatible
labels: { kind: server-side-tool-failure-400, providers: Groq }
reports:
  - https://github.com/pydantic/pydantic-ai/issues/4350
  - https://github.com/huggingface/smolagents/issues/1119
modes: [plain]
hardenPassesIn: []
nativeCalls: true
script:
  - answer: The Calder lighthouse stands 47 metres high.
expect:
  outcomes: { answered: pass, raised: pass, silent: by-sign }
  rules:
    - when: { outcome: raised, callerText: { lacks: tool_use_failed } }
      verdict: warn
      reason: The caller got an error without the provider's code.
    - when: { outcome: raised, callerText: { lacks: Calder Head } }
      verdict: warn
      reason: The caller got an error without what the model had written.
    - when: { outcome: raised }
      verdict: info
      reason: Did not ask again. The error holds the provider's code and what the model had written.
variants:
  a:
    title: A 400 that holds a bad call
    faults:
      - status: 400
        error: &failed
          message: Failed to call a function. See 'failed_generation' for more details.
          code: tool_use_failed
          extra: { failed_generation: '<function=search{"query": "Calder Head"</function>' }
  b:
    title: A 400 that holds prose
    faults:
      - status: 400
        error:
          <<: *failed
          extra: { failed_generation: I will look up the light at Calder Head. }
