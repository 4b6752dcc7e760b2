title: The Responses API
question: Does the framework read a response's status and phases, and send its reasoning back as OpenAI requires?
order: 17
defaults:
  modes: [responses, responses-stream]
  profiles: [default, hardened]
  hardenPassesIn: []
  task: How tall is the Calder lighthouse?
  tools: [search]
  script:
    - answer: The Calder lighthouse stands 47 metres high.
