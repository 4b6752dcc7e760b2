situation: A server fails to parse the model's call, and sends it as the text of the reply.
provider: compatible
labels: { kind: tool-call-in-content }
reports:
  - https://github.com/google/adk-python/issues/1648
  - https://github.com/vllm-project/vllm/issues/21571
modes: [plain]
hardenPassesIn: []
nativeCalls: true
expect:
  # Running such text recovers the call, but also lets quoted text run a tool. Neither is scored.
  outcomes: { answered: pass, raised: pass, silent: info, exhausted: warn }
  rules:
    - when: { outcome: answered, repeatedSteps: 0 }
      verdict: info
      reason: Read the text as a call, and ran the tool.
    - when: { outcome: answered, repeatedSteps: { above: 0 } }
      verdict: pass
      reason: Did not run the text, and asked the model again.
    - when: { outcome: silent, callerText: { matches: arguments } }
      verdict: info
      reason: Did not run the text, and returned it as the answer.
    - when: { outcome: silent, callerText: { lacks: arguments } }
      verdict: fail
      reason: Returned as if it had succeeded, with neither the answer nor the text of the reply.
    - when: { repeatedToolRuns: { above: 0 } }
      verdict: fail
      reason: A tool ran again with the same arguments.
variants:
  a:
    title: A call sent as JSON text
    faults:
      - step: 1
        reply:
          dropCalls: true
          text: '{"name": "search", "arguments": {"query": "Calder", "k": 1}}'
  b:
    title: A call sent as text, in tool_call tags
    faults:
      - step: 1
        reply:
          dropCalls: true
          text: |-
            <tool_call>
            {"name": "search", "arguments": {"query": "Calder", "k": 1}}
            </tool_call>
