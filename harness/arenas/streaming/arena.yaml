title: Broken streams
question: When a stream is cut, stalls or is oddly framed, is half an answer taken for a whole one?
order: 13
defaults:
  standsFor: all
  hardenPassesIn: [plain, stream]
  checksFixes: false
  modes: [stream]
  profiles: [default, hardened]
  task: Describe the Calder lighthouse.
  tools: [search, calculator]
  script:
    - answer: The Calder lighthouse stands 47 metres high on the western cliffs, and it has guided ships into the sound every night since it was first lit in 1868.
