labels: { kind: stream-filler-frames }
standsFor: [compatible]
reports: ["https://github.com/langchain-ai/langchain/issues/18977"]
variants:
  a:
    title: A first chunk with no choices
    situation: Azure opens a stream with the results of its prompt filter.
    faults:
      - &always
        served: true
        times: always
        frames:
          - data:
              { id: "", object: "", created: 0, model: "", choices: [], prompt_filter_results: [] }
          - healthy: {}
  b:
    title: A last chunk with no delta
    situation: Azure's asynchronous filter reports on the text after it has been sent.
    faults:
      - <<: *always
        frames:
          - healthy: { to: -1 }
          - data:
              id: ""
              object: ""
              created: 0
              model: ""
              choices:
                - index: 0
                  finish_reason: null
                  content_filter_results: { violence: { filtered: false, severity: safe } }
          - data: "[DONE]"
  c:
    title: Comments after events that have ids
    situation: A proxy keeps a slow stream alive with comments.
    faults:
      - <<: *always
        frames: [{ healthy: { before: "id: 7\n", after: ": ping\n\n" } }]
  d:
    title: An event with only a retry field
    situation: A server tells browsers how soon to reconnect.
    faults:
      - <<: *always
        frames: [{ raw: "retry: 3000\n\n" }, { healthy: {} }]
  e:
    title: An empty data line
    situation: A proxy keeps a slow stream alive with empty events.
    faults:
      - <<: *always
        frames: [{ healthy: { to: 2 } }, { raw: "data: \n\n" }, { healthy: { from: 2 } }]
