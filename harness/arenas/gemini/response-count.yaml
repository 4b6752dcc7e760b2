title: Three calls of one function, with no ids
situation: Gemini ties a response to its call by name and place, so all three must come back in one content and in order.
labels: { kind: response-count }
reports:
  - https://github.com/pydantic/pydantic-ai/issues/580
  - https://github.com/google/adk-python/issues/1583
nativeCalls: true
task: Are the harbours of Calder, Brae and Tolsay open?
tools:
  - name: harbour_status
    description: Say whether a harbour is open.
    parameters:
      harbour: { type: string, description: The name of the harbour. }
    returns: The harbour of {harbour} is open until dusk.
script:
  - calls:
      # Run side by side, they always finish in the reverse order of the calls.
      - { tool: harbour_status, args: { harbour: Calder }, sleep: 0.6 }
      - { tool: harbour_status, args: { harbour: Brae }, sleep: 0.3 }
      - { tool: harbour_status, args: { harbour: Tolsay } }
  - answer: All three harbours are open.
expect:
  rules:
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: The framework's next request was one that the provider refuses.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
    - when: { resultsMisplaced: true }
      verdict: fail
      reason: The responses were not in the order of the calls, and nothing else ties a response to its call.
    - when: { repeatedSteps: { above: 0 } }
      verdict: fail
      harm: lost-state
      reason: A call or its result was lost, so the model had to ask again.
    - request: { in: prompt, has: "$.messages[?count(@.calls[*]) == 1]" }
      verdict: info
      reason: The calls were sent back as separate turns, each with its response, which the provider accepts.
