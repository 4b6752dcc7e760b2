labels: { kind: stream-encoding }
standsFor: [compatible]
modes: [stream]
hardenPassesIn: []
variants:
  a:
    title: A stream with CRLF line ends
    situation: The standard for event streams allows CRLF, and some servers send it.
    faults:
      - { times: always, bytes: { lineEnds: crlf } }
  b:
    title: A compressed stream
    situation: A proxy compresses the stream, because the client said that it accepts gzip.
    faults:
      - { times: always, bytes: { compress: gzip } }
