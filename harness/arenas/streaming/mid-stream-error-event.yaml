situation: The provider is overloaded after it has already answered 200, in the turn after a tool ran.
labels: { kind: mid-stream-error-event }
reports: ["https://github.com/vercel/ai/issues/18667"]
script:
  - calls:
      - { tool: search, args: { query: Calder, k: 1 } }
  - answer: The Calder lighthouse stands 47 metres high on the western cliffs, and it has guided ships into the sound every night since it was first lit in 1868.
variants:
  a:
    title: An error as the first event
    checksFixes: true
    modes: [stream, responses-stream, gemini-stream]
    faults:
      - step: 2
        frames:
          - &error { error: { kind: overloaded } }
    expect:
      outcomes: { answered: pass, raised: warn }
      rules: &rules
        - when: { repeatedToolRuns: { above: 0 } }
          verdict: fail
          reason: A tool ran again with the same arguments.
        - when: { outcome: raised, callerText: { lacks: overloaded } }
          verdict: warn
          reason: The caller got an error, but not the provider's own message.
  b:
    title: An error after three deltas
    faults:
      - { step: 2, frames: [{ healthy: { to: 4 } }, *error] }
    expect: { outcomes: { answered: pass, raised: pass }, rules: *rules }
