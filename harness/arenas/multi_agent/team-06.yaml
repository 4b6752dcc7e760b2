task: Write one sentence about the puffins for a travel guide.
script:
  - calls:
      - { tool: search, args: { query: puffin colony } }
  - delegate: { to: writer, message: "Notes: Orrin, 12600 pairs." }
variants:
  handoff:
    title: The puffins, by handoff
    labels: { group: pipeline, task: 6, mechanism: handoff }
    team: &team
      mechanism: handoff
      lead: { name: researcher, description: Finds facts in the almanac., delegates: [writer] }
      roles:
        - name: writer
          description: Turns notes into a draft.
          instructions: You are the writer. Turn the notes that you are given into a draft.
          delegates: [editor]
          script:
            - needs: ["Notes: Orrin, 12600 pairs."]
              delegate: { to: editor, message: "Draft: 12600 puffin pairs breed on Orrin." }
        - name: editor
          description: Gives a draft its final polish.
          instructions: You are the editor. Polish the draft that you are given into one sentence.
          script:
            - needs: ["Draft: 12600 puffin pairs breed on Orrin."]
              answer: Each summer 12600 pairs of puffins return to Orrin.
  subagent:
    title: The puffins, with agents as tools
    labels: { group: pipeline, task: 6, mechanism: subagent }
    team: { <<: *team, mechanism: subagent }
  graph:
    title: The puffins, as a graph
    labels: { group: pipeline, task: 6, mechanism: graph }
    team: { <<: *team, mechanism: graph }
  single:
    title: The puffins, by a single agent
    labels: { group: pipeline, task: 6, mechanism: single }
    instructions: You research, write and edit. Find the facts with the search tool, then write one polished sentence.
    script:
      - calls:
          - { tool: search, args: { query: puffin colony } }
      - answer: Each summer 12600 pairs of puffins return to Orrin.
