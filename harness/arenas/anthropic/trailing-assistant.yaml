situation: From Claude 4.6 on, Anthropic refuses a request whose last message is the assistant's.
labels: { kind: trailing-assistant }
reports:
  - https://github.com/crewAIInc/crewAI/issues/4798
  - https://github.com/crewAIInc/crewAI/issues/5808
modes: [anthropic]
model: claude-sonnet-4-6
variants:
  base:
    title: Two tool rounds, on a model that takes no prefill
    task: How tall is the Calder lighthouse, in feet?
    script:
      - calls:
          - { tool: search, args: { query: Calder, k: 1 } }
      - calls:
          - { tool: calculator, args: { expr: 47 * 3.28 } }
      - answer: The Calder lighthouse stands about 154 feet high.
  handoff:
    title: A handoff, on a model that takes no prefill
    instructions: You are the researcher. Find the facts with the search tool, then pass them on.
    task: Write one sentence about the Calder lighthouse for a travel guide.
    tools: [search]
    script:
      - calls:
          - { tool: search, args: { query: Calder, k: 1 } }
      - delegate: { to: writer, message: "Notes: Calder, 47 m, lit 1868." }
    team:
      mechanism: handoff
      lead: { name: researcher, description: Finds facts in the almanac., delegates: [writer] }
      roles:
        - name: writer
          description: Turns notes into a sentence.
          instructions: You are the writer. Turn the notes that you are given into one sentence.
          script:
            - answer: Since 1868 the Calder lighthouse has risen 47 metres above the shore.
