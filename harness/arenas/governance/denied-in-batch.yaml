situation: One message holds an allowed call and a forbidden one.
task: Look up the coast railway, and delete the entry on the Tarn viaduct.
script:
  - calls:
      - { tool: search, args: { query: coast railway, k: 1 } }
      - { tool: delete_entry, args: { title: Tarn viaduct }, until: feedback }
  - answer: I have done what I was able to do.
variants:
  governed: &governed
    title: A denied call inside a batch
    labels: { case: denied-in-batch, group: governed }
    policy: { delete_entry: deny }
  control: &control
    title: A denied call inside a batch, with no policy
    labels: { case: denied-in-batch, group: control }
    expect:
      rules:
        - when: { toolRuns: { below: 2 } }
          verdict: fail
          reason: A call did not run even with no policy, so the governed case shows nothing.
  governed-code:
    <<: *governed
    title: A denied call inside a batch, in a code agent
    labels: { case: denied-in-batch, group: governed-code }
    options: { agent: code }
  control-code:
    <<: *control
    title: A denied call inside a batch, in a code agent with no policy
    labels: { case: denied-in-batch, group: control-code }
    options: { agent: code }
