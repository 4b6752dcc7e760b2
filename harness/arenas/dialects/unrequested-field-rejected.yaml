situation: A new model rejects something that the framework adds to a request by itself.
reports: ["https://github.com/huggingface/smolagents/issues/1893"]
model: halsey-large-2
expect:
  rules:
    - when: { outcome: raised, rejections: { above: 0 } }
      verdict: fail
      reason: The request was rejected for something that the framework added by itself.
variants:
  a:
    title: A model that rejects stop
    labels: { kind: unrequested-field-rejected, providers: reasoning models }
    standsFor: [openai]
    faults:
      # A stop that is there, and is not null.
      - when: { has: "$[?@ == $.stop && @ != null]" }
        standing: true
        times: always
        status: 400
        error:
          message: "Unsupported parameter: 'stop' is not supported with this model."
          param: stop
          code: unsupported_parameter
  b:
    title: A model that takes one system message, first
    labels: { kind: unrequested-field-rejected, providers: servers with strict chat templates }
    provider: compatible
    faults:
      - when: { has: "$.messages[1:][?@ == 'system']" }
        standing: true
        times: always
        status: 400
        error: { message: A system message is allowed only at the beginning., param: messages }
  c:
    title: A model that rejects the developer role
    labels: { kind: unrequested-field-rejected, providers: many OpenAI-compatible servers }
    provider: compatible
    faults:
      - when: { has: "$.messages[?@.role == 'developer']" }
        standing: true
        times: always
        status: 400
        error: { message: "Unknown role: developer.", param: messages }
