title: Delegation
question: What does it cost to split one task between several agents, and what does each of them get to see?
order: 6
defaults:
  standsFor: all
  instructions: You are the researcher. Find the facts with the search tool, then pass them on.
  tools: [search]
  budget: 20
