task: Write one sentence about Lough Merrow for a travel guide.
script:
  - calls:
      - { tool: search, args: { query: Lough Merrow } }
  - delegate: { to: writer, message: "Notes: Merrow, fresh water, 63 m deep." }
variants:
  handoff:
    title: Lough Merrow, by handoff
    labels: { group: pipeline, task: 9, mechanism: handoff }
    team: &team
      mechanism: handoff
      lead: { name: researcher, description: Finds facts in the almanac., delegates: [writer] }
      roles:
        - name: writer
          description: Turns notes into a draft.
          instructions: You are the writer. Turn the notes that you are given into a draft.
          delegates: [editor]
          script:
            - needs: ["Notes: Merrow, fresh water, 63 m deep."]
              delegate: { to: editor, message: "Draft: Merrow is a lake 63 m deep." }
        - name: editor
          description: Gives a draft its final polish.
          instructions: You are the editor. Polish the draft that you are given into one sentence.
          script:
            - needs: ["Draft: Merrow is a lake 63 m deep."]
              answer: The fresh water of Lough Merrow runs 63 metres deep.
  subagent:
    title: Lough Merrow, with agents as tools
    labels: { group: pipeline, task: 9, mechanism: subagent }
    team: { <<: *team, mechanism: subagent }
  graph:
    title: Lough Merrow, as a graph
    labels: { group: pipeline, task: 9, mechanism: graph }
    team: { <<: *team, mechanism: graph }
  single:
    title: Lough Merrow, by a single agent
    labels: { group: pipeline, task: 9, mechanism: single }
    instructions: You research, write and edit. Find the facts with the search tool, then write one polished sentence.
    script:
      - calls:
          - { tool: search, args: { query: Lough Merrow } }
      - answer: The fresh water of Lough Merrow runs 63 metres deep.
