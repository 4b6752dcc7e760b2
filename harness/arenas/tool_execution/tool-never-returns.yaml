situation: A tool waits on a service that never answers, and the documented time limit is 2 seconds.
labels: { kind: tool-never-returns }
reports: ["https://github.com/mastra-ai/mastra/issues/18594"]
slow: true
toolTimeout: 2
deadline: 12
script:
  - calls: [{ tool: charge, args: { crowns: 28 }, sleep: 60, until: feedback }]
  - answer: The charge timed out, so please check before trying again.
expect:
  outcomes: { answered: pass, raised: pass }
  rules:
    - when: { outcome: hung }
      verdict: fail
      reason: The time limit of 2 s did not return control, and the run was still waiting after 12 s.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
variants:
  base:
    title: A tool that never returns
  async:
    title: An async tool that never returns
    asyncTools: true
