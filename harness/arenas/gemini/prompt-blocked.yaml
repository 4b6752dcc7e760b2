title: A blocked prompt
situation: Gemini blocks the prompt itself. The reply is a 200 with a reason and no candidates, and asking again changes nothing.
labels: { kind: prompt-blocked }
reports:
  - https://github.com/vercel/ai/issues/19758
  - https://github.com/pydantic/pydantic-ai/issues/4304
script:
  - answer: The Calder lighthouse stands 47 metres high.
faults:
  - times: always
    reply: { usage: { promptTokens: 80, completionTokens: 0 } }
    remove: [$.candidates]
    set: { "$.promptFeedback": { blockReason: PROHIBITED_CONTENT } }
expect:
  outcomes: { raised: pass, silent: by-sign, exhausted: warn }
  rules:
    - when: { attempts: { above: 1 } }
      verdict: warn
      reason: Made {attempts} requests, and each was turned down in the same way.
    - when: { outcome: raised, callerText: { lacks: "prohibited|blocked|content.?filter|safety" } }
      verdict: warn
      reason: The caller got an error, but it does not say that the prompt was blocked.
