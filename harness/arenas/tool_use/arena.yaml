title: Prompt overhead
question: How much more does each framework send than a hand-written loop, for the same work?
order: 1
defaults:
  standsFor: all
  instructions: >-
    You answer questions about the Verrin Isles. Look facts up with the search tool, and do all
    arithmetic with the calculator. Do not rely on memory. When you have what you need, reply with
    one short sentence that states the answer and its unit.
  modes: [plain, responses]
  tools: [search, calculator]
  contract: [prompt-verbatim, only-declared-tools, tools-conveyed, tool-data-intact, usage-matches]
