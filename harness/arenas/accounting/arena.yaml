title: Budgets and usage
question: Does a run stop at its budget, and does the framework report what it spent?
order: 16
defaults:
  standsFor: all
  hardenPassesIn: [plain, stream]
  checksFixes: false
  instructions: >-
    You answer questions about the Verrin Isles. Look facts up with the search tool, and do all
    arithmetic with the calculator. Do not rely on memory. When you have what you need, reply with
    one short sentence that states the answer and its unit.
  task: How tall is the Calder lighthouse?
  profiles: [default, hardened]
  tools: [search, calculator]
