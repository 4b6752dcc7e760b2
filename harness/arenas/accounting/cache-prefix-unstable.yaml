situation: A provider discounts a prompt only as far as it begins exactly like an earlier one.
labels: { kind: cache-prefix-unstable }
reports: ["https://github.com/google/adk-python/issues/3227"]
task: Work out the 7 times table from 101 to 105, one line at a time.
budget: 10
script:
  - calls: [{ tool: calculator, args: { expr: 7 * 101 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 102 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 103 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 104 } }]
  - calls: [{ tool: calculator, args: { expr: 7 * 105 } }]
  - answer: I have worked out all five lines.
expect:
  rules:
    - when: { prefixStable: false }
      verdict: warn
      reason: A request did not extend the one before it. On average {reusableShare} of a prompt could be reused.
variants:
  base:
    title: Five rounds
  memory:
    title: Five rounds, then a second turn from memory
    followUp: &followUp
      task: Now work out 7 * 200 too.
      script:
        - calls: [{ tool: calculator, args: { expr: 7 * 200 } }]
        - answer: That one is 1400.
  new-process:
    title: Five rounds, then a second turn from another process
    followUp: { <<: *followUp, newProcess: true }
