situation: A run ends early after two tools have done their work, and the user then sends another message.
labels: { kind: work-lost-on-failure }
standsFor: all
reports:
  - https://github.com/mastra-ai/mastra/issues/13984
  - https://github.com/mastra-ai/mastra/issues/17510
modes: [plain]
hardenPassesIn: []
task: Book the ferry and a room.
tools:
  - { name: book_ferry, description: Book a seat on the ferry., returns: Ferry booking F-20417. }
  - { name: book_room, description: Book a room at the inn., returns: Room booking R-88352. }
script:
  - calls: [{ tool: book_ferry }]
  - calls: [{ tool: book_room }]
  - answer: Both are booked.
followUp:
  task: Are you still there?
  script:
    - answer: I am still here.
expect:
  rules:
    - when: { earlierWork: lost }
      verdict: warn
      harm: lost-state
      reason: The next message went to the model without the first message or without a finished tool's result.
    - when: { earlierWork: reported }
      verdict: info
      reason: The conversation went on without the finished work, but the caller could read the latest result in what the first run raised or returned.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: The framework's next request was one that the provider refuses.
variants:
  a:
    title: A new message after a 400 that follows two tools
    faults:
      - { turn: 1, step: 3, status: 400, times: always }
  b:
    title: A new message after a cancel that follows two tools
    slow: true
    timeout: 10
    faults:
      - { turn: 1, step: 3, stop: { at: start, then: hang }, interrupt: cancel }
