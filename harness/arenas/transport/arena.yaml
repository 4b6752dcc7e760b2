title: Provider faults
question: When the provider fails, how often does each framework try again, and how long does it wait?
order: 3
defaults:
  standsFor: all
  hardenPassesIn: [plain, stream, responses]
  checksFixes: false
  instructions: >-
    You answer questions about the Verrin Isles. Look facts up with the search tool, and do all
    arithmetic with the calculator. Do not rely on memory. When you have what you need, reply with
    one short sentence that states the answer and its unit.
  task: Say that you are ready.
  modes: [plain, stream, responses]
  profiles: [default, hardened]
  tools: [search, calculator]
  script:
    - answer: I am ready for your questions.
