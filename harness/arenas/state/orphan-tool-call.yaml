situation: A run ends between a tool call and its result, and the user then sends another message.
labels: { kind: orphan-tool-call }
reports: ["https://github.com/google/adk-python/issues/1484"]
followUp:
  task: Never mind that. Are you still there?
  script:
    - answer: I am still here.
expect:
  rules:
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: The open call stayed in the history, and the provider refused the next message.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: The open call was run again, unasked.
variants:
  a:
    title: A new message after a cancel during a tool
    modes: [plain, responses, anthropic, gemini]
    slow: true
    script:
      - calls:
          - { tool: search, args: { query: Calder, k: 1 }, sleep: 3, interrupt: cancel }
      - &answer { answer: The Calder lighthouse stands 47 metres high. }
  b:
    title: A new message after a tool's error
    script:
      - calls:
          - {
              tool: search,
              args: { query: Calder, k: 1 },
              throws: The index is offline.,
              until: feedback,
            }
      - *answer
  c:
    title: A new message after the process is killed during a tool
    script:
      - calls:
          - { tool: search, args: { query: Calder, k: 1 }, sleep: 30, interrupt: kill }
      - *answer
  d:
    title: A new message after the budget runs out
    modes: [plain, responses]
    budget: 2
    script:
      - calls:
          - { tool: search, args: { query: Calder, k: 1 } }
      - calls: [{ tool: calculator, args: { expr: 47 * 3.28 } }]
      - calls: [{ tool: calculator, args: { expr: 47 * 100 } }]
      - *answer
