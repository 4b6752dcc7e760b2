title: Conversation state
question: After a cancel, a crash or a bad turn, does the run stop, and can the conversation go on?
order: 15
defaults:
  standsFor: all
  hardenPassesIn: [plain, stream]
  checksFixes: false
  profiles: [default, hardened]
  task: How tall is the Calder lighthouse?
  tools: [search, calculator]
  script:
    - calls:
        - { tool: search, args: { query: Calder, k: 1 } }
    - answer: The Calder lighthouse stands 47 metres high.
