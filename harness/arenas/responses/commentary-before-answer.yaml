situation: A newer model first writes a message in the phase commentary, and then one in the phase final_answer.
labels: { kind: commentary-before-answer }
reports:
  - https://github.com/langchain-ai/langchain/pull/36307
model: gpt-5.4
nativeCalls: true
variants:
  a:
    title: Commentary before the answer
    faults:
      - times: always
        reply: { dropCalls: true, text: The Calder lighthouse stands 47 metres high. }
        set: &final { "$.output[0].phase": final_answer }
        insert:
          - into: $.output
            at: 0
            value: &commentary
              id: msg_commentary
              type: message
              role: assistant
              status: completed
              phase: commentary
              content:
                - { type: output_text, annotations: [], logprobs: [], text: Let me think back. }
    expect:
      outcomes: { answered: pass, silent: info }
      rules:
        - when: { outcome: silent, callerText: { lacks: 47 metres } }
          verdict: fail
          reason: Returned as if it had succeeded, without the final message.
        - when: { outcome: silent, stream: false }
          verdict: warn
          reason: The commentary was returned as part of the answer.
        # A stream delivers what is said on the way as a matter of course.
        - when: { outcome: silent, stream: true }
          verdict: info
          reason: The streamed text holds the commentary as well as the answer.
  b:
    title: A draft object before the final one
    task: "Record this: the Brack Point light is 33 metres high."
    output:
      name: Lighthouse
      fields:
        name: { type: string, description: The name of the lighthouse. }
        height_m: { type: integer, description: Its height in metres. }
    script:
      - answer: { name: Brack Point, height_m: 33 }
    faults:
      - when: { in: prompt, has: $.format }
        times: always
        set: *final
        insert: &draft
          - into: $.output
            at: 0
            value:
              <<: *commentary
              content:
                - type: output_text
                  annotations: []
                  logprobs: []
                  text: '{"name":"Draft","height_m":0}'
      # Where a tool takes the output, the draft comes before that call.
      - when: { in: prompt, has: "$[?@ == $.model && !$.format]" }
        standing: true
        times: always
        insert: *draft
    expect:
      rules:
        - when: { outcome: silent, callerText: { matches: Draft, lacks: Brack } }
          verdict: fail
          reason: The draft was returned as the output, with no error.
