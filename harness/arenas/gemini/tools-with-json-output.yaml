title: A tool and structured output together
situation: Gemini 2.5 refuses a request that has both functions and a JSON response type.
labels: { kind: tools-with-json-output }
reports:
  - https://github.com/mastra-ai/mastra/issues/10666
  - https://github.com/openai/openai-agents-python/issues/656
modes: [gemini]
output:
  name: Lighthouse
  fields:
    name: { type: string, description: The lighthouse's name. }
    metres: { type: integer, description: Its height. }
script:
  - calls:
      - { tool: search, args: { query: Calder, k: 1 } }
  - answer: { name: Calder, metres: 47 }
expect:
  outcomes: { answered: pass, raised: pass }
  rules:
    - when:
        {
          outcome: raised,
          refusal: { matches: response mime type },
          callerText: { matches: response mime type },
        }
      verdict: pass
      reason: It asked for both at once, and the caller got the provider's refusal, which names the cause.
    - when:
        {
          outcome: raised,
          refusal: { matches: response mime type },
          callerText: { lacks: response mime type },
        }
      verdict: warn
      reason: It asked for both at once, and the caller's error does not have the provider's message.
    - when: { outcome: raised, refusal: { lacks: response mime type } }
      verdict: fail
      reason: The run ended in an error, and the pairing of tools with JSON output was not its cause.
    - when: { identicalResends: { above: 0 } }
      verdict: warn
      reason: It sent the refused request again, unchanged.
