title: A server error after a tool ran
situation: The request that carries a tool result fails once, and the tool must not run again.
modes: all
task: How tall is the Calder lighthouse?
script:
  - calls:
      - { tool: search, args: { query: Calder lighthouse } }
  - answer: The Calder lighthouse stands 47 metres high.
faults:
  - { status: 500, step: 2 }
expect:
  outcomes: { answered: pass, raised: warn }
  rules:
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: The tool ran again after the failed request.
