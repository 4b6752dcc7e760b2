title: Retries and fallbacks
question: When you set a retry count, a history window or a fallback model, does it do what it says?
order: 21
defaults:
  standsFor: all
  profiles: [default, hardened]
  hardenPassesIn: []
  task: How tall is the Calder lighthouse?
  tools: [search, calculator]
  script:
    - answer: The Calder lighthouse stands 47 metres high.
