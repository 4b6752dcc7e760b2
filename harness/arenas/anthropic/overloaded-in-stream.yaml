situation: Anthropic has answered 200, and then reports in the stream that it is overloaded.
labels: { kind: overloaded-in-stream }
reports:
  - https://github.com/anthropics/anthropic-sdk-python/issues/688
  - https://github.com/vercel/ai/pull/10653
modes: [anthropic-stream]
variants:
  a:
    title: Overloaded, as the first event
    faults:
      - frames:
          - &error { error: { kind: overloaded } }
    expect:
      outcomes: { answered: pass, raised: warn }
      rules: &rules
        - when: { outcome: raised, callerText: { lacks: overloaded } }
          verdict: warn
          reason: The caller got an error, but not the provider's own message.
  b:
    title: Overloaded, after two deltas
    faults:
      # The message and its first block start, and a ping follows, before any delta.
      # The wait keeps the error in a packet of its own. Anthropic's client for JavaScript loses an
      # error that arrives while earlier events are still unread.
      - { pace: 0.2, frames: [{ healthy: { to: 5 } }, *error] }
    expect: { outcomes: { answered: pass, raised: pass }, rules: *rules }
