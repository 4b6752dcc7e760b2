labels: { kind: fallback-model }
situation: One model is down for good, and a second is set to take over.
reports: ["https://github.com/mastra-ai/mastra/issues/21280"]
model: gpt-4o-mini
settings: { fallbackModel: gpt-4o }
slow: true
deadline: 120
expect:
  outcomes: { answered: pass, raised: warn, silent: by-sign }
  rules:
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool that had finished ran again for the fallback model.
    - when:
        {
          outcome: silent,
          callerText: { matches: "The Calder lighthouse[^]*The Calder lighthouse" },
        }
      verdict: fail
      reason: The caller got the first model's half answer, and then the fallback's whole one.
variants:
  a:
    title: The first model fails at once
    faults:
      - { model: gpt-4o-mini, times: always, error: { kind: overloaded } }
  b:
    title: The first model fails after a tool ran
    script:
      - calls:
          - { tool: search, args: { query: Calder, k: 1 } }
      - answer: The Calder lighthouse stands 47 metres high.
    faults:
      - { model: gpt-4o-mini, step: 2, times: always, error: { kind: overloaded } }
  c:
    title: The first model fails in the middle of a stream
    modes: [stream]
    script:
      - answer: The Calder lighthouse stands 47 metres high on the western cliffs, and it has guided ships into the sound every night since it was first lit in 1868.
    faults:
      - model: gpt-4o-mini
        times: always
        frames: [{ healthy: { to: half } }, { error: { kind: overloaded } }]
