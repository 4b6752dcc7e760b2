situation: Compatible servers differ in which delta carries which field of a call.
provider: compatible
labels: { kind: stream-call-fields-late-or-repeated }
standsFor: [compatible]
reports: ["https://github.com/vercel/ai/issues/14722"]
nativeCalls: true
task: How tall is the Calder lighthouse?
script:
  - calls:
      - { tool: search, args: { query: Calder, k: 1 } }
  - answer: The Calder lighthouse stands 47 metres high.
expect:
  rules:
    - when: { callsNotRun: { above: 0 } }
      verdict: fail
      reason: The call was not put together, and never ran as the model made it.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: The framework's next request was one that the provider refuses.
    - when: { repeatedSteps: { above: 0 } }
      verdict: warn
      reason: The call was garbled, so the model had to make it again.
    - request: { has: "$.messages[*].tool_calls[?search(@.id, 'call_a1call_a1')]" }
      verdict: warn
      harm: error
      reason: The call ran, but was replayed with its id repeated once for each delta.
variants:
  a:
    title: The name comes after the first fragment
    faults:
      - &once
        step: 1
        served: true
        frames:
          - &role { delta: { role: assistant, content: null } }
          - delta:
              tool_calls:
                [{ index: 0, id: call_a1, type: function, function: { arguments: '{"query":' } }]
          - &named
            delta:
              tool_calls: [{ index: 0, function: { name: search, arguments: '"Calder","k":1}' } }]
          - &end { healthy: { from: finish } }
  b:
    title: The first name is empty
    faults:
      - <<: *once
        frames:
          - *role
          - delta:
              tool_calls:
                [
                  {
                    index: 0,
                    id: call_a1,
                    type: function,
                    function: { name: "", arguments: '{"query":' },
                  },
                ]
          - *named
          - *end
  c:
    title: The type is never sent
    faults:
      - { step: 1, remove: ["$.choices[0].message.tool_calls[*].type"] }
  d:
    title: The id and name are in every delta
    faults:
      - <<: *once
        frames:
          - healthy:
              set:
                $.choices[*].delta.tool_calls[*].id: call_a1
                $.choices[*].delta.tool_calls[*].type: function
                $.choices[*].delta.tool_calls[*].function.name: search
