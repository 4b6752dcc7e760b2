situation: Delegates are on offer in every request, and the model never needs them.
task: Write one sentence about the Calder lighthouse for a travel guide.
script:
  - calls:
      - { tool: search, args: { query: Calder lighthouse } }
  - answer: Since 1868 the Calder lighthouse has risen 47 metres above the shore.
variants:
  handoff:
    title: "1 unused delegate, by handoff"
    labels: { group: unused, delegates: 1, mechanism: handoff }
    team: &team
      mechanism: handoff
      lead: { name: researcher, description: Finds facts in the almanac., delegates: [writer] }
      roles:
        - name: writer
          description: Turns notes into a draft.
          instructions: You are the writer. Turn the notes that you are given into a draft.
  subagent:
    title: "1 unused delegate, as tools"
    labels: { group: unused, delegates: 1, mechanism: subagent }
    team: { <<: *team, mechanism: subagent }
