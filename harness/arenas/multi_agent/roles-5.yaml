task: Write one sentence about the Calder lighthouse for a travel guide.
script:
  - calls:
      - { tool: search, args: { query: Calder lighthouse } }
  - delegate: { to: writer, message: "Notes: Calder, 47 m, lit 1868." }
variants:
  handoff:
    title: "5 roles, by handoff"
    labels: { group: roles, roles: 5, mechanism: handoff }
    team: &team
      mechanism: handoff
      lead: { name: researcher, description: Finds facts in the almanac., delegates: [writer] }
      roles:
        - name: writer
          description: Turns notes into a draft.
          instructions: You are the writer. Turn the notes that you are given into a draft.
          delegates: [checker]
          script:
            - needs: ["Notes: Calder, 47 m, lit 1868."]
              delegate: { to: checker, message: "Draft: Calder is a 47 m light from 1868." }
        - name: checker
          description: Checks the facts in a draft.
          instructions: You are the checker. Confirm each fact in the draft that you are given.
          delegates: [stylist]
          script:
            - needs: ["Draft: Calder is a 47 m light from 1868."]
              delegate: { to: stylist, message: "Checked: 47 m and 1868 are both right." }
        - name: stylist
          description: Improves the style of a draft.
          instructions: You are the stylist. Make the draft that you are given read well.
          delegates: [editor]
          script:
            - needs: ["Checked: 47 m and 1868 are both right."]
              delegate: { to: editor, message: "Styled: Calder, 47 m tall, has shone since 1868." }
        - name: editor
          description: Gives a draft its final polish.
          instructions: You are the editor. Polish the draft that you are given into one sentence.
          script:
            - needs: ["Styled: Calder, 47 m tall, has shone since 1868."]
              answer: Since 1868 the Calder lighthouse has risen 47 metres above the shore.
  subagent:
    title: "5 roles, with agents as tools"
    labels: { group: roles, roles: 5, mechanism: subagent }
    team: { <<: *team, mechanism: subagent }
  graph:
    title: "5 roles, as a graph"
    labels: { group: roles, roles: 5, mechanism: graph }
    team: { <<: *team, mechanism: graph }
