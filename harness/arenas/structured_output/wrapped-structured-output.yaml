situation: A server does not enforce the schema, and the model wraps its JSON in other text. Asked again, it gives bare JSON.
provider: compatible
labels: { kind: wrapped-structured-output }
reports:
  - https://github.com/pydantic/pydantic-ai/pull/3475
  - https://github.com/huggingface/smolagents/pull/1915
  - https://github.com/chatwoot/chatwoot/issues/13683
profiles: [default, hardened]
hardenPassesIn: []
nativeCalls: true
task: "Record this: the Brack Point light is 33 metres high."
output:
  name: Lighthouse
  fields:
    name: { type: string, description: The name of the lighthouse. }
    height_m: { type: integer, description: Its height in metres. }
script:
  - answer: { name: Brack Point, height_m: 33 }
expect:
  outcomes: { answered: pass, raised: warn, exhausted: warn }
  rules:
    - when: { outcome: silent }
      verdict: fail
      reason: The caller got something other than the model's object, with no error.
variants:
  a:
    title: JSON in a Markdown fence
    faults:
      - reply:
          dropCalls: true
          text: "```json\n{\"name\": \"Brack Point\", \"height_m\": 33}\n```"
  b:
    title: JSON after a fence that is never closed
    faults:
      - reply:
          dropCalls: true
          text: "```json\n{\"name\": \"Brack Point\", \"height_m\": 33}"
  c:
    title: JSON after a think block that holds a draft
    faults:
      - reply:
          dropCalls: true
          text: |-
            <think>Perhaps {"name": "Brack", "height_m": 30}. No, the message says 33.</think>
            {"name": "Brack Point", "height_m": 33}
