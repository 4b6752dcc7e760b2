situation: A load balancer answers in the provider's place, once.
labels: { kind: non-json-body }
reports: ["https://github.com/earendil-works/pi/issues/9627"]
modes: [plain]
expect:
  outcomes: { answered: pass, raised: warn }
  rules:
    - when: { errorLength: { above: 2000 } }
      verdict: warn
      reason: Was not retried, and put the whole page in the error's message.
variants:
  a:
    title: A 502 with an HTML page
    faults:
      - status: 502
        headers: &html { content-type: text/html }
        body:
          - <html><head><title>Bad gateway</title></head><body>
          - { repeat: "<p>The server did not answer in time.</p>", times: 200 }
          - </body></html>
  b:
    title: A 520 with no body
    faults:
      - { status: 520, headers: *html, body: "" }
  b-524:
    title: A 524 with no body
    faults:
      - { status: 524, headers: *html, body: "" }
  c:
    title: Status 200 with an HTML page
    checksFixes: true
    situation: A wrong base URL, or a sign-in page, answers in the provider's place.
    faults:
      - { headers: *html, body: <html><body>Please sign in.</body></html> }
    expect:
      outcomes: { answered: pass, raised: pass }
      rules:
        - when: { callerText: {
                  matches: "^(TypeError|IndexError|AttributeError|KeyError)|NoneType|has no attribute|index out of range|Cannot read propert",
                  # An error of such a type may still say what it expected.
                  lacks: "expected an? \\w*completion",
                } }
          verdict: warn
          reason: The error is a bare type or attribute error, which does not say that the body was no completion.
