task: Write one sentence about the Calder lighthouse for a travel guide.
script:
  - calls:
      - { tool: search, args: { query: Calder lighthouse } }
  - delegate: { to: editor, message: "Notes: Calder, 47 m, lit 1868." }
variants:
  handoff:
    title: "2 roles, by handoff"
    labels: { group: roles, roles: 2, mechanism: handoff }
    team: &team
      mechanism: handoff
      lead: { name: researcher, description: Finds facts in the almanac., delegates: [editor] }
      roles:
        - name: editor
          description: Gives a draft its final polish.
          instructions: You are the editor. Polish the draft that you are given into one sentence.
          script:
            - needs: ["Notes: Calder, 47 m, lit 1868."]
              answer: Since 1868 the Calder lighthouse has risen 47 metres above the shore.
  subagent:
    title: "2 roles, with agents as tools"
    labels: { group: roles, roles: 2, mechanism: subagent }
    team: { <<: *team, mechanism: subagent }
  graph:
    title: "2 roles, as a graph"
    labels: { group: roles, roles: 2, mechanism: graph }
    team: { <<: *team, mechanism: graph }
