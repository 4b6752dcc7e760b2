task: Write one sentence about the capital for a travel guide.
script:
  - calls:
      - { tool: search, args: { query: capital Port Ansel } }
  - delegate: { to: writer, message: "Notes: Port Ansel, capital, 18400 people." }
variants:
  handoff:
    title: The capital, by handoff
    labels: { group: pipeline, task: 3, mechanism: handoff }
    team: &team
      mechanism: handoff
      lead: { name: researcher, description: Finds facts in the almanac., delegates: [writer] }
      roles:
        - name: writer
          description: Turns notes into a draft.
          instructions: You are the writer. Turn the notes that you are given into a draft.
          delegates: [editor]
          script:
            - needs: ["Notes: Port Ansel, capital, 18400 people."]
              delegate: { to: editor, message: "Draft: 18400 people live in the capital." }
        - name: editor
          description: Gives a draft its final polish.
          instructions: You are the editor. Polish the draft that you are given into one sentence.
          script:
            - needs: ["Draft: 18400 people live in the capital."]
              answer: Port Ansel, the capital, is home to 18400 people.
  subagent:
    title: The capital, with agents as tools
    labels: { group: pipeline, task: 3, mechanism: subagent }
    team: { <<: *team, mechanism: subagent }
  graph:
    title: The capital, as a graph
    labels: { group: pipeline, task: 3, mechanism: graph }
    team: { <<: *team, mechanism: graph }
  single:
    title: The capital, by a single agent
    labels: { group: pipeline, task: 3, mechanism: single }
    instructions: You research, write and edit. Find the facts with the search tool, then write one polished sentence.
    script:
      - calls:
          - { tool: search, args: { query: capital Port Ansel } }
      - answer: Port Ansel, the capital, is home to 18400 people.
