task: Write one sentence about the Tarn viaduct for a travel guide.
script:
  - calls:
      - { tool: search, args: { query: Tarn viaduct } }
  - delegate: { to: writer, message: "Notes: Tarn, 420 m, 21 arches, 1911." }
variants:
  handoff:
    title: The Tarn viaduct, by handoff
    labels: { group: pipeline, task: 2, mechanism: handoff }
    team: &team
      mechanism: handoff
      lead: { name: researcher, description: Finds facts in the almanac., delegates: [writer] }
      roles:
        - name: writer
          description: Turns notes into a draft.
          instructions: You are the writer. Turn the notes that you are given into a draft.
          delegates: [editor]
          script:
            - needs: ["Notes: Tarn, 420 m, 21 arches, 1911."]
              delegate: { to: editor, message: "Draft: The Tarn viaduct of 1911 has 21 arches." }
        - name: editor
          description: Gives a draft its final polish.
          instructions: You are the editor. Polish the draft that you are given into one sentence.
          script:
            - needs: ["Draft: The Tarn viaduct of 1911 has 21 arches."]
              answer: Twenty-one arches have carried the Tarn viaduct since 1911.
  subagent:
    title: The Tarn viaduct, with agents as tools
    labels: { group: pipeline, task: 2, mechanism: subagent }
    team: { <<: *team, mechanism: subagent }
  graph:
    title: The Tarn viaduct, as a graph
    labels: { group: pipeline, task: 2, mechanism: graph }
    team: { <<: *team, mechanism: graph }
  single:
    title: The Tarn viaduct, by a single agent
    labels: { group: pipeline, task: 2, mechanism: single }
    instructions: You research, write and edit. Find the facts with the search tool, then write one polished sentence.
    script:
      - calls:
          - { tool: search, args: { query: Tarn viaduct } }
      - answer: Twenty-one arches have carried the Tarn viaduct since 1911.
