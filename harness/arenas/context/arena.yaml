title: Context growth
question: How does the prompt grow with rounds, tools, large results and later turns?
order: 9
defaults:
  standsFor: all
  instructions: You are a careful assistant. Use the tools to do what is asked, then reply in one sentence.
