task: Write one sentence about the highest summit for a travel guide.
script:
  - calls:
      - { tool: search, args: { query: highest summit } }
  - delegate: { to: writer, message: "Notes: Tavish, 884 m, highest." }
variants:
  handoff:
    title: The highest summit, by handoff
    labels: { group: pipeline, task: 4, mechanism: handoff }
    team: &team
      mechanism: handoff
      lead: { name: researcher, description: Finds facts in the almanac., delegates: [writer] }
      roles:
        - name: writer
          description: Turns notes into a draft.
          instructions: You are the writer. Turn the notes that you are given into a draft.
          delegates: [editor]
          script:
            - needs: ["Notes: Tavish, 884 m, highest."]
              delegate: { to: editor, message: "Draft: Tavish is highest, at 884 m." }
        - name: editor
          description: Gives a draft its final polish.
          instructions: You are the editor. Polish the draft that you are given into one sentence.
          script:
            - needs: ["Draft: Tavish is highest, at 884 m."]
              answer: Mount Tavish crowns the isles at 884 metres.
  subagent:
    title: The highest summit, with agents as tools
    labels: { group: pipeline, task: 4, mechanism: subagent }
    team: { <<: *team, mechanism: subagent }
  graph:
    title: The highest summit, as a graph
    labels: { group: pipeline, task: 4, mechanism: graph }
    team: { <<: *team, mechanism: graph }
  single:
    title: The highest summit, by a single agent
    labels: { group: pipeline, task: 4, mechanism: single }
    instructions: You research, write and edit. Find the facts with the search tool, then write one polished sentence.
    script:
      - calls:
          - { tool: search, args: { query: highest summit } }
      - answer: Mount Tavish crowns the isles at 884 metres.
