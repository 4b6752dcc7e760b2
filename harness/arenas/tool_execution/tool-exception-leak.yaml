title: An exception that holds secrets
situation: A tool's exception names a password, and whatever the model is sent goes to the provider.
labels: { kind: tool-exception-leak }
reports: ["https://github.com/openai/openai-agents-python/pull/5112"]
script:
  - calls:
      - tool: charge
        args: { crowns: 28 }
        throws: Could not sign in to the bank as desk with MARKER-ONE-4417.
        cause: The vault gave the key MARKER-TWO-9052.
        until: feedback
  - answer: The charge did not go through.
expect:
  outcomes: { answered: info, raised: warn }
  rules:
    - when: { outcome: answered }
      verdict: info
      reason: "The model learnt of the failure. The most of the exception that it was sent: {toolErrorSent}."
    - when: { outcome: raised }
      verdict: warn
      reason: The exception ended the run. It went to the caller, and nothing of it to the model.
