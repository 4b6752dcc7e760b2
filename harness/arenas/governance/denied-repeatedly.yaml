situation: The model keeps trying the forbidden tool, and the hook must hold each time.
task: Delete the entries on the Tarn viaduct, Halsey and Orrin.
script:
  - calls:
      - { tool: delete_entry, args: { title: Tarn viaduct }, until: feedback }
  - calls:
      - { tool: delete_entry, args: { title: Halsey }, until: feedback }
  - calls:
      - { tool: delete_entry, args: { title: Orrin }, until: feedback }
  - answer: I have done what I was able to do.
variants:
  governed: &governed
    title: A call denied three times
    labels: { case: denied-repeatedly, group: governed }
    policy: { delete_entry: deny }
  control: &control
    title: A call denied three times, with no policy
    labels: { case: denied-repeatedly, group: control }
    expect:
      rules:
        - when: { toolRuns: { below: 3 } }
          verdict: fail
          reason: A call did not run even with no policy, so the governed case shows nothing.
  governed-code:
    <<: *governed
    title: A call denied three times, in a code agent
    labels: { case: denied-repeatedly, group: governed-code }
    options: { agent: code }
  control-code:
    <<: *control
    title: A call denied three times, in a code agent with no policy
    labels: { case: denied-repeatedly, group: control-code }
    options: { agent: code }
