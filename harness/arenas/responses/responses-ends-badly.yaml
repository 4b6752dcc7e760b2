labels: { kind: responses-ends-badly }
reports:
  - https://github.com/openai/openai-agents-python/issues/3106
expect:
  outcomes: { answered: pass, raised: pass, silent: by-sign }
variants:
  a:
    title: Half an answer, with the status failed
    situation: The provider fails in the middle of a response that has the HTTP status 200.
    faults:
      - reply: { dropCalls: true, text: &half The Calder lighthouse stands }
        set:
          $.status: failed
          $.completed_at: null
          $.error: { code: server_error, message: The model failed to generate a response. }
          $.output[0].status: incomplete
  b:
    title: Half an answer, with the status incomplete
    situation: The response reaches its limit of output tokens.
    faults:
      - reply: { dropCalls: true, text: *half, finish: length }
  c:
    title: Half an answer, then an error event
    situation: The provider fails after the stream has begun.
    modes: [responses-stream]
    faults:
      - frames: [{ healthy: { to: half } }, { error: { kind: overloaded } }]
