situation: Claude makes two calls in one reply, and the next message must open with a result for each.
labels: { kind: tool-results-paired }
reports:
  - https://github.com/langchain-ai/langgraph/issues/5109
  - https://github.com/langchain-ai/langgraph/issues/5582
  - https://github.com/langchain-ai/langchainjs/issues/7573
modes: [anthropic]
nativeCalls: true
task: How tall is the Calder lighthouse, and what is 47 * 3.28?
expect:
  rules:
    - when: { refusals: { above: 0 } }
      verdict: fail
      reason: "The provider refused a request: {refusal}"
    - when: { resultsMisplaced: true }
      verdict: fail
      reason: A result was sent under the other call's id.
    - when: { deniedToolRuns: { above: 0 } }
      verdict: fail
      reason: The gated tool ran although the call was denied.
variants:
  error:
    title: Two calls, of which one fails, and then a new message
    script:
      - say: &say I will do both at once.
        calls:
          - &sum { tool: calculator, args: { expr: 47 * 3.28 } }
          - tool: search
            args: { query: Calder, k: 1 }
            throws: The index is offline.
            until: feedback
      - &half { answer: "I could not look it up, but the product is 154.16." }
    followUp:
      task: Never mind that. Are you still there?
      script:
        - answer: I am still here.
  approved:
    title: Two calls, of which one waits and is approved
    script:
      - say: *say
        calls: [*sum, { tool: search, args: { query: Calder, k: 1 }, decision: approve }]
      - answer: It stands 47 metres high, and the product is 154.16.
  denied:
    title: Two calls, of which one waits and is denied
    script:
      - say: *say
        calls:
          - *sum
          - { tool: search, args: { query: Calder, k: 1 }, decision: deny, until: reply }
      - *half
