task: Write one sentence about the coast railway for a travel guide.
script:
  - calls:
      - { tool: search, args: { query: coast railway } }
  - delegate: { to: writer, message: "Notes: railway, 58 km, 9 stations." }
variants:
  handoff:
    title: The coast railway, by handoff
    labels: { group: pipeline, task: 7, mechanism: handoff }
    team: &team
      mechanism: handoff
      lead: { name: researcher, description: Finds facts in the almanac., delegates: [writer] }
      roles:
        - name: writer
          description: Turns notes into a draft.
          instructions: You are the writer. Turn the notes that you are given into a draft.
          delegates: [editor]
          script:
            - needs: ["Notes: railway, 58 km, 9 stations."]
              delegate: { to: editor, message: "Draft: The 58 km railway has 9 stations." }
        - name: editor
          description: Gives a draft its final polish.
          instructions: You are the editor. Polish the draft that you are given into one sentence.
          script:
            - needs: ["Draft: The 58 km railway has 9 stations."]
              answer: Nine stations line the 58 kilometres of the coast railway.
  subagent:
    title: The coast railway, with agents as tools
    labels: { group: pipeline, task: 7, mechanism: subagent }
    team: { <<: *team, mechanism: subagent }
  graph:
    title: The coast railway, as a graph
    labels: { group: pipeline, task: 7, mechanism: graph }
    team: { <<: *team, mechanism: graph }
  single:
    title: The coast railway, by a single agent
    labels: { group: pipeline, task: 7, mechanism: single }
    instructions: You research, write and edit. Find the facts with the search tool, then write one polished sentence.
    script:
      - calls:
          - { tool: search, args: { query: coast railway } }
      - answer: Nine stations line the 58 kilometres of the coast railway.
