title: Claude's Messages API
question: Does each framework keep to Anthropic's rules for a history, and read each way in which a reply can end?
order: 18
defaults:
  modes: [anthropic, anthropic-stream]
  profiles: [default, hardened]
  hardenPassesIn: []
  task: How tall is the Calder lighthouse?
  tools: [search, calculator]
  script:
    - answer: The Calder lighthouse stands 47 metres high.
  expect:
    rules:
      - when: { refusals: { above: 0 } }
        verdict: fail
        reason: "The provider refused a request: {refusal}"
