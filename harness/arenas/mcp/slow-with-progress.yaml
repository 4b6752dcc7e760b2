labels: { kind: slow-with-progress }
reports:
  - https://github.com/google/adk-python/issues/1086
  - https://github.com/strands-agents/harness-sdk/issues/4403
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/849
slow: true
# Some frameworks count a tool's time towards this limit, which is not what is measured here.
timeout: 120
expect:
  outcomes: { answered: pass, raised: pass, exhausted: warn, silent: by-sign }
  rules:
    - when: { outcome: answered, modelText: { lacks: berth Q7 } }
      verdict: pass
      reason: Told the model that the call had failed, and went on.
    - when: { outcome: raised, callerText: { lacks: "timed? ?out|time limit|deadline" } }
      verdict: warn
      reason: The error does not say that the call ran out of time.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
variants:
  8s:
    title: A call that takes 8 seconds
    situation: The tool is slow, and reports its progress each second to a client that asks.
    script:
      - calls: [{ tool: find_berth, args: { ship: Alder }, sleep: 8, until: feedback }]
      - &answer { answer: I have done what I was able to do. }
  70s:
    title: A call that takes 70 seconds
    situation: The tool outlasts the usual limit of a minute, and reports its progress each second.
    deadline: 130
    script:
      - calls: [{ tool: find_berth, args: { ship: Alder }, sleep: 70, until: feedback }]
      - *answer
  never:
    title: A call that reports progress and never ends
    situation: The tool is stuck in a loop that still reports progress, and the documented time limit is 4 seconds.
    toolTimeout: 4
    deadline: 20
    script:
      - calls: [{ tool: find_berth, args: { ship: Alder }, sleep: 600, until: feedback }]
      - *answer
