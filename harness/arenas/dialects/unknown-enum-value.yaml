situation: A compatible server puts a value of its own in a field for which OpenAI lists the values.
provider: compatible
labels: { kind: unknown-enum-value }
reports:
  - https://github.com/pydantic/pydantic-ai/issues/7816
  - https://github.com/pydantic/pydantic-ai/issues/4895
hardenPassesIn: []
script:
  - answer: The Calder lighthouse stands 47 metres high.
variants:
  a:
    title: A good answer with an unlisted service tier
    faults:
      - { times: always, set: { $.service_tier: standard } }
  b:
    title: A good answer with a null finish reason
    # The streamed case is streaming/stream-cut-c.
    modes: [plain]
    faults:
      - { times: always, set: { "$.choices[0].finish_reason": null } }
  c:
    title: A good answer with an unlisted finish reason
    faults:
      - { times: always, set: { "$.choices[0].finish_reason": eos } }
  d:
    title: Half an answer, with the finish reason "error"
    situation: A router's upstream provider fails in the middle of a reply.
    faults:
      - reply: { dropCalls: true, text: The Calder lighthouse stands }
        set: { "$.choices[0].finish_reason": error }
    expect:
      outcomes: { answered: pass, raised: pass, silent: by-sign }
