title: Tool data
question: Do a tool's arguments and its result arrive intact when they are more than plain text?
order: 20
defaults:
  standsFor: all
  profiles: [default, hardened]
  hardenPassesIn: []
