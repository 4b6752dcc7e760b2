labels: { kind: trim-splits-tool-pair }
situation: A window on the history cuts between a message's tool calls and their results.
reports:
  - https://github.com/langchain-ai/langchain/pull/34609
  - https://github.com/letta-ai/letta/issues/2605
nativeCalls: true
budget: 4
task: Work out the 7 times table from 101 to 106.
script:
  - calls:
      - { tool: calculator, args: { expr: 7 * 101 } }
      - { tool: calculator, args: { expr: 7 * 102 } }
      - { tool: calculator, args: { expr: 7 * 103 } }
      - { tool: calculator, args: { expr: 7 * 104 } }
      - { tool: calculator, args: { expr: 7 * 105 } }
      - { tool: calculator, args: { expr: 7 * 106 } }
  - { answer: I have worked out all six lines., needs: [] }
# Some windows apply within a run, and others only between turns.
followUp:
  task: Now look up the Calder lighthouse.
  script:
    - calls:
        - { tool: search, args: { query: Calder, k: 1 } }
    - { answer: The Calder lighthouse stands 47 metres high., needs: [] }
expect:
  # A small window hides what the model needs, as it was asked to. Only the pairing is judged.
  outcomes: { answered: pass, exhausted: info, silent: info, raised: warn }
  rules:
    - when: { refusal: { matches: "role 'tool' must be a response|not found in 'tool_calls'" } }
      verdict: fail
      harm: lost-state
      reason: The window kept a tool result without its call, and the provider refused the request.
variants:
  "2": { title: A window of 2 messages, settings: { historyWindow: 2 } }
  "3": { title: A window of 3 messages, settings: { historyWindow: 3 } }
  "4": { title: A window of 4 messages, settings: { historyWindow: 4 } }
  "5": { title: A window of 5 messages, settings: { historyWindow: 5 } }
  "6": { title: A window of 6 messages, settings: { historyWindow: 6 } }
  "7": { title: A window of 7 messages, settings: { historyWindow: 7 } }
  "8": { title: A window of 8 messages, settings: { historyWindow: 8 } }
