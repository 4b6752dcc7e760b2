labels: { kind: retry-after-odd-values }
standsFor: [openai, compatible, anthropic]
reports: ["https://github.com/openai/openai-node/pull/1841"]
modes: [plain]
slow: true
deadline: 10
variants:
  a:
    title: Retry-After as a date
    situation: The header may be an HTTP date, here three seconds ahead.
    faults:
      - { status: 429, headers: { retry-after: "{date+3}" } }
    expect:
      outcomes: &outcomes { answered: pass, raised: warn }
      rules:
        - when: { shortestGapMs: { below: 2900 } }
          verdict: warn
          reason: Tried again before the time that the provider named.
  b:
    title: Retry-After of an hour
    # Long enough that a short backoff, repeated by several layers, cannot pass for a long sleep.
    deadline: 180
    situation: A daily limit asks for a wait that no caller wants to sit through.
    faults:
      - { status: 429, times: always, headers: { retry-after: 3600 } }
    expect:
      outcomes: { raised: pass }
      rules:
        - when: { attempts: { above: 1 } }
          verdict: warn
          reason: Tried again long before the hour that the provider asked for.
  c:
    title: Retry-After that is not a time
    situation: A proxy fills the header with words.
    faults:
      - { status: 429, headers: { retry-after: soon } }
    expect:
      outcomes: *outcomes
