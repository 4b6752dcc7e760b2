situation: With extended thinking on, each call comes with signed thinking that has to go back unchanged.
labels: { kind: thinking-replayed }
reports:
  - https://github.com/openai/openai-agents-python/issues/765
  - https://github.com/google/adk-python/issues/4801
  - https://github.com/openai/openai-agents-python/pull/4155
nativeCalls: true
settings: { thinkingBudget: 1024 }
task: How tall is the Calder lighthouse, in feet?
script:
  - calls:
      - { tool: search, args: { query: Calder, k: 1 } }
  - calls:
      - { tool: calculator, args: { expr: 47 * 3.28 } }
  - answer: The Calder lighthouse stands about 154 feet high.
variants:
  base:
    title: Signed thinking, in two rounds
    faults:
      - &first { step: 1, times: always, reply: { reasoning: I need the height. } }
      - &second { step: 2, times: always, reply: { reasoning: Now I convert it. } }
    expect:
      rules:
        - &refused
          when: { refusals: { above: 0 } }
          verdict: fail
          reason: "The provider refused a request: {refusal}"
        - &dropped
          when: { refusal: { matches: "Expected `thinking`" } }
          verdict: fail
          harm: lost-state
          reason: A call was sent back without the thinking block in front of it.
        - request:
            in: prompt
            has: >-
              $.messages[?(@.calls[0].name == 'search' && @.reasoning[0].text != 'I need the height.')
              || (@.calls[0].name == 'calculator' && @.reasoning[0].text != 'Now I convert it.')]
          verdict: fail
          harm: lost-state
          reason: A call was sent back without its own thinking block.
  empty:
    title: Thinking that has a signature and no text
    faults:
      - { <<: *first, set: &omit { "$.content[0].thinking": "" } }
      - { <<: *second, set: *omit }
    expect:
      rules:
        - *refused
        - *dropped
        - request: { in: prompt, has: "$.messages[?@.calls[0] && !@.reasoning[0]]" }
          verdict: fail
          harm: lost-state
          reason: A call was sent back without its thinking block.
  redacted:
    title: Signed thinking, followed by a redacted block
    faults:
      - <<: *first
        insert:
          - into: $.content
            at: 1
            value: { type: redacted_thinking, data: RW5jcnlwdGVkIHRob3VnaHRz }
      - *second
    expect:
      rules:
        - *refused
        - *dropped
        - request:
            in: prompt
            has: >-
              $.messages[?@.calls[0].name == 'search' && (@.reasoning[0].text != 'I need the height.'
              || @.reasoning[1].signature != 'RW5jcnlwdGVkIHRob3VnaHRz')]
          verdict: fail
          harm: lost-state
          reason: The thinking block and the redacted block did not both come back, in their order.
