title: Gemini's own API
question: Does the framework keep to Gemini's rules, and understand the replies that only Gemini sends?
order: 19
defaults:
  modes: [gemini, gemini-stream]
  profiles: [default, hardened]
  hardenPassesIn: []
  task: How tall is the Calder lighthouse?
  tools: [search]
  script:
    - calls:
        - { tool: search, args: { query: Calder, k: 1 } }
    - answer: The Calder lighthouse stands 47 metres high.
