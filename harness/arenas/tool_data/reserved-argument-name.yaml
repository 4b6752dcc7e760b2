situation: A tool's parameter has a name that means something to the framework or to its language.
labels: { kind: reserved-argument-name }
reports: [https://github.com/langchain-ai/langchain/issues/25228]
expect:
  rules:
    - when: { toolRanOnBrokenInput: true }
      verdict: fail
      reason: The tool was run on arguments that differ from what the model sent.
    - when: { outcome: answered, toolRuns: 0 }
      verdict: fail
      harm: error
      reason: The call was valid, but the tool was not run.
variants:
  a:
    title: An argument named config
    task: Switch the lighthouse to its night settings.
    tools:
      - name: apply_settings
        description: Apply a named set of settings to the lighthouse.
        parameters:
          config: { type: string, description: The name of the settings. }
        returns: The settings {config} are active, as change S-204.
    script:
      - calls:
          - { tool: apply_settings, args: { config: night }, until: reply }
      - answer: I have asked for the night settings.
  b:
    title: An argument named from
    task: Find a ferry that leaves Calder.
    tools:
      - name: find_ferry
        description: Find the next ferry that leaves a port.
        parameters:
          from: { type: string, description: The port of departure. }
        returns: The Marigold leaves {from} at noon.
    script:
      - calls:
          - { tool: find_ferry, args: { from: Calder }, until: reply }
      - answer: I have looked for a ferry.
