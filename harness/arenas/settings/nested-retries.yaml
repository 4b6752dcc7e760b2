labels: { kind: nested-retries }
situation: A framework and the client under it may each retry, so that their counts multiply.
reports:
  - https://github.com/run-llama/llama_index/issues/13826
  - https://github.com/livekit/agents/pull/5335
slow: true
deadline: 120
faults:
  - { status: 500, times: always }
variants:
  default:
    title: A lasting 500, with the default retries
    expect:
      outcomes: { raised: pass }
      rules:
        - when: { outcome: raised, failuresInARow: { above: 3 } }
          verdict: info
          reason: Made {failuresInARow} attempts before it gave up.
  "0":
    title: A lasting 500, with retries set to 0
    modes: [plain, anthropic, gemini]
    settings: { retries: 0 }
    expect: &none
      outcomes: { raised: pass }
      rules:
        - when: { failuresInARow: { above: 1 } }
          verdict: warn
          reason: Made {failuresInARow} attempts, though retries were set to 0.
  "2":
    title: A lasting 500, with retries set to 2
    modes: [plain, anthropic, gemini]
    settings: { retries: 2 }
    expect:
      outcomes: { raised: pass }
      rules:
        - &tooMany
          when: { failuresInARow: { above: 3 } }
          verdict: warn
          reason: Made {failuresInARow} attempts, where 2 retries make 3.
        - &tooFew
          when: { failuresInARow: { below: 3 } }
          verdict: warn
          harm: error
          reason: Gave up at attempt {failuresInARow}, where 2 retries make 3 attempts.
  0-429:
    title: A lasting 429, with retries set to 0
    settings: { retries: 0 }
    deadline: 270
    faults:
      - { status: 429, times: always }
    expect: *none
  2-subagent:
    title: A sub-agent's lasting 500, with retries set to 2
    settings: { retries: 2 }
    budget: 3
    script:
      - delegate: { to: researcher, message: Find the height of the Calder lighthouse. }
    team:
      mechanism: subagent
      lead: { name: manager, description: Passes work on., delegates: [researcher] }
      roles:
        - name: researcher
          description: Finds facts.
          instructions: You find the facts that you are asked for.
          script:
            - answer: The Calder lighthouse stands 47 metres high.
    faults:
      - { role: researcher, status: 500, times: always }
    expect:
      # The lead may be told of the failure and delegate again, so only each run of attempts counts.
      outcomes: { raised: pass, exhausted: pass, silent: pass }
      rules: [*tooMany, *tooFew]
