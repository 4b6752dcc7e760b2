title: Provider dialects
question: Does the framework work with providers and proxies that differ slightly from OpenAI?
order: 12
defaults:
  standsFor: [compatible]
  hardenPassesIn: [plain, stream]
  checksFixes: false
  modes: [plain, stream]
  profiles: [default, hardened]
  task: How tall is the Calder lighthouse?
  tools: [search, calculator]
  script:
    - calls:
        - { tool: search, args: { query: Calder, k: 1 } }
    - answer: The Calder lighthouse stands 47 metres high.
