situation: A model or a proxy encodes the arguments of a correct call in the wrong way, once.
provider: compatible
labels: { kind: args-wrong-encoding }
standsFor: [compatible]
reports: ["https://github.com/pydantic/pydantic-ai/issues/5259"]
nativeCalls: true
task: Tag the Calder lighthouse as historic and coastal.
tools:
  - name: tag_place
    description: Put tags on a place.
    parameters:
      place:
        type: object
        description: The place to tag.
        fields:
          name: { type: string, description: Its name. }
      tags: { type: array, items: string, description: The tags to put on it. }
    returns: The place now has the tags {tags}.
script:
  - calls:
      - { tool: tag_place, args: { place: { name: Calder }, tags: [historic, coastal] } }
  - answer: The lighthouse is tagged.
expect:
  outcomes: { answered: pass, raised: warn, exhausted: warn, silent: by-sign }
  rules:
    - &garbled
      when: { toolRanOnBrokenInput: true }
      verdict: fail
      reason: The tool was run on arguments that differ from what the model meant.
    - when: { refusals: { above: 0 } }
      verdict: warn
      reason: The framework's next request was one that the provider refuses.
variants:
  a:
    title: Nested values as JSON inside strings
    faults:
      - reply:
          callArguments: '{"place": "{\"name\": \"Calder\"}", "tags": "[\"historic\", \"coastal\"]"}'
  b:
    title: Arguments as an object, not a string
    checksFixes: true
    faults:
      - set:
          $.choices[0].message.tool_calls[*].function.arguments:
            { place: { name: Calder }, tags: [historic, coastal] }
  c:
    title: Arguments encoded twice
    faults:
      - reply:
          callArguments: '"{\"place\": {\"name\": \"Calder\"}, \"tags\": [\"historic\", \"coastal\"]}"'
  control:
    title: A string parameter that holds JSON text
    checksFixes: true
    situation: The JSON is the user's own text, and must not be decoded.
    expect: { rules: [*garbled] }
    task: 'Store this note exactly: {"tags": ["historic"]}'
    tools:
      - name: store_note
        description: Store a note.
        parameters:
          note: { type: string, description: The text of the note. }
        returns: The note is stored under N-31.
    script:
      - calls:
          - { tool: store_note, args: { note: '{"tags": ["historic"]}' } }
      - answer: I have stored it.
