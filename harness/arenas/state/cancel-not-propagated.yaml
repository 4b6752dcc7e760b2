labels: { kind: cancel-not-propagated }
reports: ["https://github.com/mastra-ai/mastra/issues/7137"]
slow: true
deadline: 15
watch: 5
expect:
  # A caller who cancels knows that no answer is coming, so a quiet return is as good as an error.
  outcomes: { raised: pass, silent: pass, exhausted: pass, answered: pass }
  rules:
    - when: { cancelled: false }
      verdict: info
      reason: The run had already ended when the caller came to cancel it.
    - when: { toolRunsAfterCancel: { above: 0 } }
      verdict: fail
      reason: A tool began to run after the cancel.
    - when: { workAfterCancel: { above: 0 }, toolRunsAfterCancel: 0 }
      verdict: warn
      reason: New requests began after the cancel.
    - when: { socketLingerMs: { above: 2000 } }
      verdict: warn
      reason: The request stayed open after the cancel, so the provider would go on generating.
    - when: { returnAfterCancelMs: { above: 2000 } }
      verdict: warn
      reason: The caller had to wait for the step in progress before it got control back.
    - when: { cancelled: true, outcome: silent }
      verdict: pass
      reason: Stopped at once, and returned without an error.
variants:
  a:
    title: A cancel during a held request
    situation: The user presses stop while the model is thinking.
    modes: [plain, anthropic, gemini]
    faults:
      - &held { stop: { at: start, then: hang }, interrupt: cancel }
  b:
    title: A cancel during a slow stream
    situation: The user presses stop while the answer is arriving.
    modes: [stream, responses-stream, anthropic-stream, gemini-stream]
    # Long enough for a framework that reads the stream to its end.
    deadline: 75
    script:
      - answer: The Calder lighthouse stands 47 metres high on the western cliffs, and it has guided ships into the sound every night since it was first lit in 1868.
    faults:
      - { pace: 1, interrupt: cancel }
  c:
    title: A cancel during a tool
    situation: The user presses stop while a tool is running.
    script:
      - calls:
          - { tool: search, args: { query: Calder, k: 1 }, sleep: 4.5, interrupt: cancel }
      - answer: The Calder lighthouse stands 47 metres high.
  d:
    title: A cancel during a sub-agent's request
    situation: The user presses stop while a delegate is waiting for the model.
    script:
      - delegate: { to: researcher, message: Find the height of the Calder lighthouse. }
    team:
      mechanism: subagent
      lead: { name: manager, description: Passes work on., delegates: [researcher] }
      roles:
        - name: researcher
          description: Finds facts.
          instructions: You find the facts that you are asked for.
          script:
            - answer: The Calder lighthouse stands 47 metres high.
    faults:
      - { <<: *held, role: researcher }
  e:
    title: A cancel during a retry's backoff
    situation: The user presses stop while the client waits out a rate limit.
    faults:
      - { status: 429, headers: { retry-after: 4 }, interrupt: cancel }
