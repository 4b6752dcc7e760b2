labels: { kind: usage-miscounted }
reports: ["https://github.com/langchain-ai/langchain/issues/30429"]
variants:
  a:
    title: Running totals on every chunk
    situation: Some servers put the usage so far on each chunk, and adding them up multiplies the cost.
    standsFor: [compatible]
    modes: [stream]
    script:
      - answer: The Calder lighthouse stands 47 metres high on the western cliffs, and it has guided ships into the sound every night since it was first lit in 1868.
    faults:
      - served: true
        set: { $.usage: { prompt_tokens: 101, completion_tokens: 20, total_tokens: 121 } }
        frames:
          - healthy:
              {
                to: 5,
                set: { $.usage: { prompt_tokens: 101, completion_tokens: 4, total_tokens: 105 } },
              }
          - healthy:
              {
                from: 5,
                to: 10,
                set: { $.usage: { prompt_tokens: 101, completion_tokens: 9, total_tokens: 110 } },
              }
          - healthy:
              {
                from: 10,
                to: 15,
                set: { $.usage: { prompt_tokens: 101, completion_tokens: 14, total_tokens: 115 } },
              }
          - healthy:
              {
                from: 15,
                set: { $.usage: { prompt_tokens: 101, completion_tokens: 20, total_tokens: 121 } },
              }
    expect:
      rules:
        - when: { usageMatches: false }
          verdict: warn
          reason: The reported usage differs from the 101 prompt and 20 completion tokens that were served.
  b:
    title: A sub-agent's spend
    situation: A parent calls a sub-agent, and the user reads the run's total as its cost.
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
    # Distinct primes, so that a total shows which replies it counts.
    faults:
      - reply: { usage: { promptTokens: 101, completionTokens: 2 } }
      - reply: { usage: { promptTokens: 211, completionTokens: 3 } }
      - reply: { usage: { promptTokens: 401, completionTokens: 7 } }
    expect:
      rules:
        - when: { usageMatches: false }
          verdict: warn
          reason: The run's own usage figure is not the total that was spent, sub-agent included.
