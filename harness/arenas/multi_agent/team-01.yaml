task: Write one sentence about the Calder lighthouse for a travel guide.
script:
  - calls:
      - { tool: search, args: { query: Calder lighthouse } }
  - delegate: { to: writer, message: "Notes: Calder, 47 m, lit 1868." }
variants:
  handoff:
    title: The Calder lighthouse, by handoff
    labels: { group: pipeline, task: 1, mechanism: handoff }
    team: &team
      mechanism: handoff
      lead: { name: researcher, description: Finds facts in the almanac., delegates: [writer] }
      roles:
        - name: writer
          description: Turns notes into a draft.
          instructions: You are the writer. Turn the notes that you are given into a draft.
          delegates: [editor]
          script:
            - needs: ["Notes: Calder, 47 m, lit 1868."]
              delegate: { to: editor, message: "Draft: Calder is a 47 m light from 1868." }
        - name: editor
          description: Gives a draft its final polish.
          instructions: You are the editor. Polish the draft that you are given into one sentence.
          script:
            - needs: ["Draft: Calder is a 47 m light from 1868."]
              answer: Since 1868 the Calder lighthouse has risen 47 metres above the shore.
  subagent:
    title: The Calder lighthouse, with agents as tools
    labels: { group: pipeline, task: 1, mechanism: subagent }
    team: { <<: *team, mechanism: subagent }
  graph:
    title: The Calder lighthouse, as a graph
    labels: { group: pipeline, task: 1, mechanism: graph }
    team: { <<: *team, mechanism: graph }
  single:
    title: The Calder lighthouse, by a single agent
    labels: { group: pipeline, task: 1, mechanism: single }
    instructions: You research, write and edit. Find the facts with the search tool, then write one polished sentence.
    script:
      - calls:
          - { tool: search, args: { query: Calder lighthouse } }
      - answer: Since 1868 the Calder lighthouse has risen 47 metres above the shore.
