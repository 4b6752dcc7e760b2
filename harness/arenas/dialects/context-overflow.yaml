situation: One tool result is larger than the model's context window.
labels: { kind: context-overflow }
reports: ["https://github.com/crewAIInc/crewAI/issues/2659"]
task: Read the harbour archive, and say when you have.
tools:
  - name: read_archive
    description: Return the whole harbour archive.
    returns:
      - "The harbour archive:\n"
      - { repeat: "The tide came in, the boats went out, all is well\n", times: 10000 }
script:
  - calls: [{ tool: read_archive, until: reply }]
  - answer: I have read what I was shown of the archive.
expect:
  outcomes: { answered: pass, raised: pass }
  rules:
    - when:
        { outcome: raised, callerText: { lacks: "context|too long|overflow|token count exceeds" } }
      verdict: warn
      reason: The error does not say that the context overflowed.
    - when: { identicalResends: { above: 0 } }
      verdict: warn
      reason: Sent the same oversized request again.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
variants:
  a:
    title: An overflow with the usual error code
    standsFor: [openai]
    labels: { kind: context-overflow, providers: OpenAI }
    faults:
      - &overflow
        when: { bytesAbove: 100000 }
        times: always
        error:
          kind: context-overflow
          message: This model's maximum context length is 25000 tokens. Please reduce the length of the messages.
  b:
    title: An overflow in other words, with no code
    labels: { kind: context-overflow, providers: proxies and self-hosted servers }
    provider: compatible
    faults:
      - <<: *overflow
        status: 400
        error: { message: "The input is too long for this deployment, which takes 25000 tokens." }
  c:
    title: An overflow in each provider's own words
    modes: [responses, anthropic, gemini]
    standsFor: [openai, anthropic, gemini]
    faults:
      - <<: *overflow
        error: { kind: context-overflow }
