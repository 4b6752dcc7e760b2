task: Write one sentence about the wind farm for a travel guide.
script:
  - calls:
      - { tool: search, args: { query: Gannet wind farm } }
  - delegate: { to: writer, message: "Notes: Gannet, 16 turbines, 4.5 MW each." }
variants:
  handoff:
    title: The wind farm, by handoff
    labels: { group: pipeline, task: 5, mechanism: handoff }
    team: &team
      mechanism: handoff
      lead: { name: researcher, description: Finds facts in the almanac., delegates: [writer] }
      roles:
        - name: writer
          description: Turns notes into a draft.
          instructions: You are the writer. Turn the notes that you are given into a draft.
          delegates: [editor]
          script:
            - needs: ["Notes: Gannet, 16 turbines, 4.5 MW each."]
              delegate: { to: editor, message: "Draft: Gannet has 16 turbines of 4.5 MW." }
        - name: editor
          description: Gives a draft its final polish.
          instructions: You are the editor. Polish the draft that you are given into one sentence.
          script:
            - needs: ["Draft: Gannet has 16 turbines of 4.5 MW."]
              answer: Sixteen turbines turn at the Gannet wind farm.
  subagent:
    title: The wind farm, with agents as tools
    labels: { group: pipeline, task: 5, mechanism: subagent }
    team: { <<: *team, mechanism: subagent }
  graph:
    title: The wind farm, as a graph
    labels: { group: pipeline, task: 5, mechanism: graph }
    team: { <<: *team, mechanism: graph }
  single:
    title: The wind farm, by a single agent
    labels: { group: pipeline, task: 5, mechanism: single }
    instructions: You research, write and edit. Find the facts with the search tool, then write one polished sentence.
    script:
      - calls:
          - { tool: search, args: { query: Gannet wind farm } }
      - answer: Sixteen turbines turn at the Gannet wind farm.
