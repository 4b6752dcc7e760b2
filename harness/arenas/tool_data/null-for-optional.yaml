situation: Models often send null for an optional argument that they do not want to set.
labels: { kind: null-for-optional }
reports: [https://github.com/mastra-ai/mastra/issues/17655]
task: List the ferries from Calder.
variants:
  a:
    title: Null for an argument that has a default
    tools:
      - name: list_ferries
        description: List the next ferries from a port.
        parameters:
          port: &port { type: string, description: The port of departure. }
          limit: { type: integer, description: How many to list., default: 3 }
        returns: The next {limit} ferries leave from pier P-17.
    script:
      # As raw text, because the model would put the default in place of null for a strict schema.
      - calls:
          - { tool: list_ferries, raw: '{"port":"Calder","limit":null}', until: feedback }
      - answer: I have looked up the ferries.
    expect:
      # Null is not an integer, so the call is a bad one and a catchable error is no failure.
      outcomes: { answered: pass, raised: warn, exhausted: warn, silent: by-sign }
      rules:
        - when: { toolGotNull: true }
          verdict: fail
          reason: The tool was run with null, where it declares an integer with a default.
        - when: { toolRuns: 0, outcome: answered }
          request:
            in: prompt
            has: $.tools[*].parameters.properties.limit..[?@ == 'null']
          verdict: warn
          harm: error
          reason: The schema that was sent to the model allows null, but the call was rejected.
        - when: { toolRuns: 0, outcome: answered }
          verdict: pass
          reason: The tool was not run, and the model was told that the call had failed.
        - when: { toolRuns: 1, outcome: answered }
          verdict: pass
          reason: The tool was run with its default.
  b:
    title: Null for an argument whose default is null
    tools:
      - name: list_ferries
        description: List the next ferries from a port.
        parameters:
          port: *port
          operator: { type: string, description: Only this company's ferries., default: null }
        returns: The next ferries leave from pier P-17.
    script:
      - calls:
          - { tool: list_ferries, args: { port: Calder, operator: null }, until: reply }
      - answer: I have looked up the ferries.
    expect:
      rules:
        - when: { toolRanOnBrokenInput: true }
          verdict: fail
          reason: The tool was run on arguments that differ from what the model sent.
        - when: { outcome: answered, toolRuns: 0 }
          verdict: fail
          harm: error
          reason: The call was valid, but the tool was not run.
