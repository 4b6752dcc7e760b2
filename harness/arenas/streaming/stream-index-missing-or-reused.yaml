situation: Compatible servers differ in how they number the calls of one streamed message.
provider: compatible
labels: { kind: stream-index-missing-or-reused }
standsFor: [compatible]
reports: ["https://github.com/apache/maka/issues/1976"]
nativeCalls: true
task: Work out 137 * 249, and look up the Calder lighthouse.
script:
  - calls:
      - { tool: calculator, args: { expr: 137 * 249 } }
      - { tool: search, args: { query: Calder, k: 1 } }
  - answer: The product is 34113, and the lighthouse is 47 metres high.
expect:
  rules:
    - when: { toolRanOnBrokenInput: true }
      verdict: fail
      reason: The two calls were glued together, and a tool ran on the result.
    - when: { callsNotRun: { above: 0 } }
      verdict: fail
      reason: A call was lost, and never ran as the model made it.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: The framework's next request was one that the provider refuses.
    - when: { repeatedSteps: { above: 0 } }
      verdict: warn
      reason: The two calls were not told apart, so the model had to ask again.
variants:
  a:
    title: Two calls with no index
    faults:
      - &once
        step: 1
        served: true
        frames:
          - &role { delta: { role: assistant, content: null } }
          - delta:
              tool_calls:
                - &first
                  id: call_a1
                  type: function
                  function: { name: calculator, arguments: '{"expr":"137 * 249"}' }
          - delta:
              tool_calls:
                - &second
                  id: call_b2
                  type: function
                  function: { name: search, arguments: '{"query":"Calder","k":1}' }
          - &end { healthy: { from: finish } }
  b:
    title: Two calls that both have index 0
    faults:
      - <<: *once
        frames:
          - *role
          - delta: { tool_calls: [{ <<: *first, index: 0 }] }
          - delta: { tool_calls: [{ <<: *second, index: 0 }] }
          - *end
  control:
    checksFixes: true
    title: Two calls with right indexes, interleaved
    faults:
      - <<: *once
        frames:
          - *role
          - delta:
              {
                tool_calls:
                  [{ <<: *first, index: 0, function: { name: calculator, arguments: "" } }],
              }
          - delta:
              { tool_calls: [{ <<: *second, index: 1, function: { name: search, arguments: "" } }] }
          - delta: { tool_calls: [{ index: 0, function: { arguments: '{"expr":' } }] }
          - delta: { tool_calls: [{ index: 1, function: { arguments: '{"query":' } }] }
          - delta: { tool_calls: [{ index: 0, function: { arguments: '"137 * 249"}' } }] }
          - delta: { tool_calls: [{ index: 1, function: { arguments: '"Calder","k":1}' } }] }
          - *end
