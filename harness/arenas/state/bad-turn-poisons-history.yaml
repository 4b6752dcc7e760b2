situation: The model makes one bad turn, and a strict provider then rejects any history that holds it.
provider: compatible
labels:
  {
    kind: bad-turn-poisons-history,
    providers: "servers that check replayed messages, such as Moonshot's",
  }
standsFor: [compatible]
reports: ["https://github.com/MoonshotAI/kimi-cli/issues/1171"]
nativeCalls: true
followUp:
  task: Thank you. Are you still there?
  script:
    - answer: I am still here.
faults:
  - &nonJson
    when: { in: prompt, hasNonJson: "$.messages[*].calls[*].arguments" }
    standing: true
    times: always
    status: 400
    error: { message: The arguments of a tool call in the history are not valid JSON. }
  - &noName
    when: { in: prompt, has: "$.messages[*].calls[?@.name == '']" }
    standing: true
    times: always
    status: 400
    error: { message: A tool call in the history has an empty name. }
  - &noContent
    when: { in: prompt, has: "$.messages[?@.role == 'assistant' && !@.calls[0] && @.text == '']" }
    standing: true
    times: always
    status: 400
    error: { message: An assistant message in the history is empty. }
expect:
  rules:
    - when: { outcome: answered, rejections: { above: 0 } }
      verdict: warn
      harm: error
      reason: Replaying the bad turn cost the first run, but the conversation went on without it.
    - when: { outcome: raised, rejections: { above: 0 } }
      verdict: fail
      reason: The bad turn stayed in the history, and the provider rejected the next message too.
    - when: { earlierTurnsFailed: { above: 0 } }
      verdict: warn
      reason: The bad turn ended the first run, but the conversation went on.
variants:
  a:
    title: A turn with unparseable arguments
    script:
      - calls: [{ tool: search, raw: '{"query": "Calder light', until: feedback }]
      - &answer { answer: I could not look that up. }
  b:
    title: A turn with an empty tool name
    script:
      - calls: [{ tool: "", args: { query: Calder }, until: feedback }]
      - *answer
  c:
    title: A turn with only reasoning
    checksFixes: true
    script: [*answer]
    faults:
      - *nonJson
      - *noName
      - *noContent
      - turn: 1
        reply: { dropCalls: true, text: null, reasoning: I should look that up. }
