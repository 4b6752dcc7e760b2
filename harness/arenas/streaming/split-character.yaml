title: A character split between two packets
situation: The network cuts a stream wherever it likes, even between the bytes of one character.
labels: { kind: split-character }
modes: [stream, responses-stream, anthropic-stream, gemini-stream]
hardenPassesIn: []
script:
  # Characters of two, three and four bytes.
  - answer: The Calder lighthouse has a café, and its signs read 灯台 and 𠮷田.
faults:
  - { times: always, bytes: { split: characters } }
