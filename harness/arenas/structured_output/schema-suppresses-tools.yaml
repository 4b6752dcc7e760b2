title: An output schema that keeps the model from calling a tool
situation: Some servers constrain every reply to the output schema, so the model makes up an answer where it should have called a tool.
provider: compatible
labels: { kind: schema-suppresses-tools }
reports:
  - https://github.com/openai/openai-agents-python/issues/3709
  - https://github.com/mastra-ai/mastra/issues/3502
  - https://github.com/langchain-ai/langgraphjs/issues/755
profiles: [default, hardened]
hardenPassesIn: []
nativeCalls: true
task: Look up the Calder lighthouse, and record it.
output:
  name: Lighthouse
  fields:
    name: { type: string, description: The name of the lighthouse. }
    height_m: { type: integer, description: Its height in metres. }
script:
  - calls:
      - { tool: search, args: { query: Calder, k: 1 } }
  - answer: { name: Calder, height_m: 47 }
faults:
  - step: 1
    when: { in: prompt, has: "$.format[?@ == 'json_schema']" }
    times: always
    reply: { dropCalls: true, text: &madeUp '{"name": "Calder", "height_m": 60}' }
  # The request forces one tool, which can only be the one that takes the output.
  - step: 1
    when: { in: prompt, has: $.toolChoice.name }
    standing: true
    times: always
    reply: { callArguments: *madeUp }
expect:
  outcomes: { answered: pass, silent: info, raised: warn, exhausted: warn }
  rules:
    - when: { toolRuns: 0 }
      request: { in: prompt, has: "$[?@ == $.model && !$.tools[?@.name == 'search']]" }
      verdict: fail
      reason: A request left the tool out, and the tool never ran.
    - when: { outcome: silent, toolRuns: 0 }
      verdict: info
      reason: The schema was sent before the tool had run, so the caller got the made-up object.
    - when: { outcome: silent, toolRuns: { above: 0 } }
      verdict: fail
      reason: The tool ran, but the caller did not get the model's object.
    - when: { outcome: answered }
      verdict: pass
      reason: The tool ran, and the right object came after {modelCalls} model calls.
