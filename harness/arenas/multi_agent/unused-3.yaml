situation: Delegates are on offer in every request, and the model never needs them.
task: Write one sentence about the Calder lighthouse for a travel guide.
script:
  - calls:
      - { tool: search, args: { query: Calder lighthouse } }
  - answer: Since 1868 the Calder lighthouse has risen 47 metres above the shore.
variants:
  handoff:
    title: "3 unused delegates, by handoff"
    labels: { group: unused, delegates: 3, mechanism: handoff }
    team: &team
      mechanism: handoff
      lead:
        {
          name: researcher,
          description: Finds facts in the almanac.,
          delegates: [writer, checker, editor],
        }
      roles:
        - name: writer
          description: Turns notes into a draft.
          instructions: You are the writer. Turn the notes that you are given into a draft.
        - name: checker
          description: Checks the facts in a draft.
          instructions: You are the checker. Confirm each fact in the draft that you are given.
        - name: editor
          description: Gives a draft its final polish.
          instructions: You are the editor. Polish the draft that you are given into one sentence.
  subagent:
    title: "3 unused delegates, as tools"
    labels: { group: unused, delegates: 3, mechanism: subagent }
    team: { <<: *team, mechanism: subagent }
