title: One sub-agent given two tasks at once
situation: The model calls the same sub-agent twice in one reply, with different tasks.
labels: { kind: subagent-called-twice }
standsFor: all
reports:
  - https://github.com/huggingface/smolagents/issues/1781
modes: [plain]
profiles: [default, hardened]
hardenPassesIn: []
nativeCalls: true
instructions: You are the manager. Have the researcher find each fact, then compare them.
task: Which of the two lighthouses is taller?
tools: []
team:
  mechanism: subagent
  lead: { name: manager, description: Passes work on., delegates: [researcher] }
  roles:
    - name: researcher
      description: Finds facts.
      instructions: You find the facts that you are asked for.
script:
  - tasks:
      - { to: researcher, message: Find the height of Calder., answer: Calder is 47 m high. }
      - { to: researcher, message: Find the height of Brack., answer: Brack is 33 m high. }
  - answer: Calder is the taller one.
expect:
  rules:
    - when: { tasksRepeated: { above: 0 } }
      verdict: fail
      reason: The sub-agent did one of the tasks more than once.
    - when: { tasksNotDone: { above: 0 } }
      verdict: fail
      reason: A task never reached the sub-agent.
    - when: { outcome: answered, repeatedSteps: { above: 0 } }
      verdict: warn
      harm: waste
      reason: A task's answer did not come back, so the model had to give the task again.
