title: A reply cut off halfway
situation: The connection closes once, after half of a body whose length was declared, or half of a stream.
modes: [plain, stream, responses, anthropic, gemini]
timeout: 15
faults:
  - stop: { at: 0.5, then: drop }
expect:
  # A part of a stream has reached the caller already, so there an error is as right as a retry.
  outcomes: { answered: pass, raised: pass, silent: by-sign }
  rules:
    - when: { outcome: raised, stream: false }
      verdict: warn
      reason: Raised an error after one cut reply, where another attempt would have succeeded.
