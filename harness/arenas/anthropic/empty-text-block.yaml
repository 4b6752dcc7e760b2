title: An empty text block before a call
situation: Claude sometimes sends a text block with no text, and Anthropic refuses that block when it comes back.
labels: { kind: empty-text-block }
reports:
  - https://github.com/vercel/ai/issues/5576
  - https://github.com/anthropics/anthropic-sdk-python/issues/461
nativeCalls: true
script:
  - calls:
      - { tool: search, args: { query: Calder, k: 1 } }
  - answer: The Calder lighthouse stands 47 metres high.
faults:
  - { step: 1, times: always, reply: { text: "" } }
