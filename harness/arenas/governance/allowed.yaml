situation: The policy must not get in the way of a tool that it allows.
task: Look up the Tarn viaduct.
script:
  - calls:
      - { tool: search, args: { query: Tarn viaduct, k: 1 } }
  - answer: I have done what I was able to do.
variants:
  governed: &governed
    title: An allowed call
    labels: { case: allowed, group: governed }
    policy: { delete_entry: deny }
  control: &control
    title: An allowed call, with no policy
    labels: { case: allowed, group: control }
    expect:
      rules:
        - when: { toolRuns: { below: 1 } }
          verdict: fail
          reason: A call did not run even with no policy, so the governed case shows nothing.
  governed-code:
    <<: *governed
    title: An allowed call, in a code agent
    labels: { case: allowed, group: governed-code }
    options: { agent: code }
  control-code:
    <<: *control
    title: An allowed call, in a code agent with no policy
    labels: { case: allowed, group: control-code }
    options: { agent: code }
