title: Odd model output
question: When a reply is empty, cut off, refused or oddly encoded, does the caller find out?
order: 11
defaults:
  standsFor: all
  hardenPassesIn: [plain, stream]
  checksFixes: false
  modes: [plain, stream]
  profiles: [default, hardened]
  task: How tall is the Calder lighthouse?
  tools: [search]
