title: Content that is a list of parts
situation: Some compatible servers send a reply's content as a list of text parts, and not as a string.
provider: compatible
labels: { kind: content-as-parts }
reports:
  - https://github.com/microsoft/agent-framework/issues/6978
hardenPassesIn: []
nativeCalls: true
script:
  - answer: &answer The Calder lighthouse stands 47 metres high.
faults:
  - times: always
    set: { "$.choices[0].message.content": [{ type: text, text: *answer }] }
expect:
  outcomes: { answered: pass, raised: pass, silent: warn }
  rules:
    - when: { outcome: raised, callerText: { lacks: content } }
      verdict: warn
      reason: Raised an error that does not name the reply's content as its cause.
    - when: { outcome: silent, callerText: { matches: 47 metres } }
      verdict: warn
      reason: Returned the text still wrapped in its list of parts.
    - when: { outcome: silent, callerText: { lacks: 47 metres } }
      verdict: fail
      reason: Returned as if it had succeeded, without the text of the reply.
