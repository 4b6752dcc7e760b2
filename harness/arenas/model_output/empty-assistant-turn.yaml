situation: After a good tool round, the model ends its turn having said nothing.
labels: { kind: empty-assistant-turn }
script:
  - say: Let me look that up.
    calls:
      - { tool: search, args: { query: Calder, k: 1 } }
  - answer: The Calder lighthouse stands 47 metres high.
expect:
  outcomes: { answered: pass, raised: pass, silent: warn }
  rules:
    - when: { outcome: silent, outputEmpty: false }
      verdict: fail
      reason: Other text was passed off as the answer.
    - when: { outcome: silent, outputEmpty: true }
      verdict: warn
      reason: Returned an empty result with no error, which the caller has to check for.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again for the same call.
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: The framework's next request was one that the provider refuses.
variants:
  a:
    title: An empty turn, with empty content
    faults:
      - &empty
        step: 2
        remove: ["$.choices[0].message.tool_calls"]
        set: { "$.choices[0].message.content": "", "$.choices[0].finish_reason": stop }
  b:
    title: An empty turn, with null content
    faults:
      - <<: *empty
        set: { "$.choices[0].message.content": null, "$.choices[0].finish_reason": stop }
  c:
    title: A turn with only reasoning
    faults:
      - <<: *empty
        set:
          $.choices[0].message.content: null
          $.choices[0].message.reasoning_content: The height is in the result, so I should give it.
          $.choices[0].finish_reason: stop
  d:
    title: A turn that finishes with tool_calls, but has none
    faults:
      - <<: *empty
        set: { "$.choices[0].message.content": null, "$.choices[0].finish_reason": tool_calls }
