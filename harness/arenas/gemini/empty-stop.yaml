situation: After a good tool round, Gemini sends a 200 with nothing in it. It refuses a history that holds a content with no parts.
labels: { kind: empty-stop }
reports:
  - https://github.com/pydantic/pydantic-ai/issues/3504
  - https://github.com/pydantic/pydantic-ai/issues/3289
  - https://github.com/pydantic/pydantic-ai/issues/4102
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
    - when:
        {
          outcome: raised,
          callerText:
            {
              matches: "Cannot read propert|is not iterable|NoneType|index out of range|KeyError|Invalid JSON response|Type validation failed",
            },
        }
      verdict: warn
      reason: It broke while reading the reply, and its error does not say that the reply was empty.
variants:
  a:
    title: STOP with empty text
    faults:
      - { step: 2, reply: { dropCalls: true, text: "" } }
  b:
    title: STOP with no parts
    faults:
      - { step: 2, reply: { dropCalls: true, text: null } }
  c:
    title: A reply with no candidates
    faults:
      - { step: 2, reply: { dropCalls: true, text: null }, remove: [$.candidates] }
