situation: Some providers send nothing at all as the arguments of a tool that takes none.
provider: compatible
labels: { kind: empty-args-zero-arg-tool }
standsFor: [compatible]
reports: ["https://github.com/langchain-ai/langchainjs/issues/11311"]
nativeCalls: true
task: Is the service up?
tools:
  - {
      name: ping,
      description: Check that the service is up.,
      returns: The service replied in 12 ms.,
    }
script:
  - calls: [{ tool: ping }]
  - answer: The service is up.
expect:
  rules:
    - when: { toolRuns: 0 }
      verdict: fail
      reason: The tool never ran.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: The framework's next request was one that the provider refuses.
    - request: { in: prompt, has: "$.messages[*].calls[?@.name == 'ping' && @.arguments != '{}']" }
      verdict: warn
      harm: error
      reason: The call was replayed with arguments that are not a JSON object, which some providers refuse.
variants:
  a:
    title: A call with an empty string as its arguments
    faults:
      - { step: 1, times: always, reply: { callArguments: "" } }
  b:
    title: A call with null arguments
    faults:
      - step: 1
        times: always
        set: { "$.choices[0].message.tool_calls[*].function.arguments": null }
  c:
    title: A streamed call with no argument fragment
    modes: [stream]
    faults:
      - {
          step: 1,
          times: always,
          remove: ["$.choices[0].message.tool_calls[*].function.arguments"],
        }
