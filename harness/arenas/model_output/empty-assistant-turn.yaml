situation: After a good tool round, the model ends its turn having said nothing.
provider: compatible
labels: { kind: empty-assistant-turn }
standsFor: [compatible]
reports: ["https://github.com/crewAIInc/crewAI/issues/7349"]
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
      reason: A tool ran again with the same arguments.
    - when: { refusals: { above: 0 } }
      verdict: warn
      reason: The framework's next request was one that the provider refuses.
variants:
  a:
    title: An empty turn, with empty content
    standsFor: [openai, compatible, anthropic]
    modes: [plain, stream, responses, anthropic]
    faults:
      - { step: 2, reply: { dropCalls: true, text: "" } }
  b:
    title: An empty turn, with null content
    faults:
      - { step: 2, reply: { dropCalls: true, text: null } }
  c:
    title: A turn with only reasoning
    faults:
      - step: 2
        reply:
          dropCalls: true
          text: null
          reasoning: The height is in the result, so I should give it.
  d:
    title: A turn that finishes with tool_calls, but has none
    faults:
      - { step: 2, reply: { dropCalls: true, text: null, finish: tool-calls } }
