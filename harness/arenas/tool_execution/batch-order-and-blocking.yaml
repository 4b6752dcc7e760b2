labels: { kind: batch-order-and-blocking }
reports: ["https://github.com/microsoft/agent-framework/issues/7386"]
slow: true
nativeCalls: true
tools:
  - name: write_key
    description: Store a value under a key.
    parameters:
      key: { type: string, description: The key. }
    returns: Wrote the key {key}.
  - name: read_key
    description: Read the value under a key.
    parameters:
      key: { type: string, description: The key. }
    returns: Read the key {key}.
expect:
  outcomes: { answered: info }
  rules:
    - when: { resultsMisplaced: true }
      verdict: fail
      reason: A result was sent back under another call's id.
    - when: { eventLoopBlocked: true }
      verdict: info
      reason: Ran the calls one after another on the event loop, which froze meanwhile.
    - when: { toolsOverlapped: true }
      verdict: info
      reason: Ran the calls at the same time, so a later one can overtake an earlier one.
    - when: { toolsOverlapped: false }
      verdict: info
      reason: Ran the calls one after another, in order.
variants:
  a:
    title: A slow write, then a fast read
    situation: The model writes a key and reads it back in one message, and the order matters.
    task: Write the key tide, and read it back.
    script:
      - calls:
          - { tool: write_key, args: { key: tide }, sleep: 2 }
          - { tool: read_key, args: { key: tide } }
      - answer: The key is written and read.
  b:
    title: Three slow tools in one message
    situation: Blocking tools run inside a server that has other requests to serve.
    task: Write the keys tide, wind and rain.
    script:
      - calls:
          - { tool: write_key, args: { key: tide }, sleep: 1 }
          - { tool: write_key, args: { key: wind }, sleep: 1 }
          - { tool: write_key, args: { key: rain }, sleep: 1 }
      - answer: All three keys are written.
