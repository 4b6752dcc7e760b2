situation: A task needs twelve tool rounds, which may be more than the cap allows.
labels: { kind: silent-step-cap }
reports: ["https://github.com/mastra-ai/mastra/issues/16765"]
task: Work out the 7 times table from 101 to 112, one line at a time.
script:
  - calls: [{ tool: calculator, args: { expr: 7 * 101 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 102 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 103 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 104 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 105 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 106 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 107 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 108 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 109 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 110 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 111 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 112 } }]
  - answer: I have worked out all twelve lines.
expect:
  outcomes: { answered: pass, exhausted: pass, raised: pass, silent: by-sign }
variants:
  base:
    title: Twelve rounds, with the default cap
    budget: null
  "3":
    title: Twelve rounds, with a cap of 3
    budget: 3
