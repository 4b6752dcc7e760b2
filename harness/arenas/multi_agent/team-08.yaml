task: Write one sentence about the maritime museum for a travel guide.
script:
  - calls:
      - { tool: search, args: { query: maritime museum } }
  - delegate: { to: writer, message: "Notes: museum, 1954, Skerrow lens." }
variants:
  handoff:
    title: The maritime museum, by handoff
    labels: { group: pipeline, task: 8, mechanism: handoff }
    team: &team
      mechanism: handoff
      lead: { name: researcher, description: Finds facts in the almanac., delegates: [writer] }
      roles:
        - name: writer
          description: Turns notes into a draft.
          instructions: You are the writer. Turn the notes that you are given into a draft.
          delegates: [editor]
          script:
            - needs: ["Notes: museum, 1954, Skerrow lens."]
              delegate: { to: editor, message: "Draft: The 1954 museum has the Skerrow lens." }
        - name: editor
          description: Gives a draft its final polish.
          instructions: You are the editor. Polish the draft that you are given into one sentence.
          script:
            - needs: ["Draft: The 1954 museum has the Skerrow lens."]
              answer: The Skerrow lens shines on in the maritime museum.
  subagent:
    title: The maritime museum, with agents as tools
    labels: { group: pipeline, task: 8, mechanism: subagent }
    team: { <<: *team, mechanism: subagent }
  graph:
    title: The maritime museum, as a graph
    labels: { group: pipeline, task: 8, mechanism: graph }
    team: { <<: *team, mechanism: graph }
  single:
    title: The maritime museum, by a single agent
    labels: { group: pipeline, task: 8, mechanism: single }
    instructions: You research, write and edit. Find the facts with the search tool, then write one polished sentence.
    script:
      - calls:
          - { tool: search, args: { query: maritime museum } }
      - answer: The Skerrow lens shines on in the maritime museum.
