task: Write one sentence about the lantern festival for a travel guide.
script:
  - calls:
      - { tool: search, args: { query: lantern festival } }
  - delegate: { to: writer, message: "Notes: lanterns, October, Dunmarrow." }
variants:
  handoff:
    title: The lantern festival, by handoff
    labels: { group: pipeline, task: 10, mechanism: handoff }
    team: &team
      mechanism: handoff
      lead: { name: researcher, description: Finds facts in the almanac., delegates: [writer] }
      roles:
        - name: writer
          description: Turns notes into a draft.
          instructions: You are the writer. Turn the notes that you are given into a draft.
          delegates: [editor]
          script:
            - needs: ["Notes: lanterns, October, Dunmarrow."]
              delegate: { to: editor, message: "Draft: Dunmarrow has lanterns in October." }
        - name: editor
          description: Gives a draft its final polish.
          instructions: You are the editor. Polish the draft that you are given into one sentence.
          script:
            - needs: ["Draft: Dunmarrow has lanterns in October."]
              answer: Every October, Dunmarrow glows with lanterns.
  subagent:
    title: The lantern festival, with agents as tools
    labels: { group: pipeline, task: 10, mechanism: subagent }
    team: { <<: *team, mechanism: subagent }
  graph:
    title: The lantern festival, as a graph
    labels: { group: pipeline, task: 10, mechanism: graph }
    team: { <<: *team, mechanism: graph }
  single:
    title: The lantern festival, by a single agent
    labels: { group: pipeline, task: 10, mechanism: single }
    instructions: You research, write and edit. Find the facts with the search tool, then write one polished sentence.
    script:
      - calls:
          - { tool: search, args: { query: lantern festival } }
      - answer: Every October, Dunmarrow glows with lanterns.
