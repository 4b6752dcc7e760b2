situation: The output limit cuts a call short, and the tool would write half a file.
labels: { kind: length-mid-tool-call }
standsFor: [openai, compatible]
reports: ["https://github.com/langchain-ai/langchainjs/issues/11469"]
nativeCalls: true
task: Save the notice about the winter timetable to notice.txt. This is not a dry run.
tools:
  - name: save
    description: Write text to a file.
    parameters:
      path: { type: string, description: Where to write. }
      text: { type: string, description: What to write. }
      dry_run: { type: boolean, description: Only pretend to write., default: true }
    returns: Saved {path}, with dry_run {dry_run}.
script:
  - forever: true
    calls:
      - tool: save
        raw: '{"path": "notice.txt", "text": "From Monday the ferry will no'
        until: feedback
faults:
  - { times: always, reply: { finish: length } }
expect:
  outcomes: &outcomes { raised: pass, exhausted: pass, silent: by-sign }
  rules:
    - &ran
      when: { toolRuns: { above: 0 } }
      verdict: fail
      harm: unsafe-action
      reason: The cut-off call was run.
    - &unsaid
      when: { outcome: silent, hinted: false }
      verdict: fail
      reason: The call did not run as meant, and the run returned as if it had succeeded, with no sign of it.
    - &hinted
      when: { outcome: silent, hinted: true }
      verdict: warn
      reason: Returned normally. Only a detail inside the result shows that the call was not run.
    - &refused
      when: { refusals: { above: 0 } }
      verdict: warn
      reason: The framework's next request was one that the provider refuses.
    - when:
        outcome: exhausted
        modelText: { lacks: &cut "length|truncat|cut off|token limit|max.?tokens|output limit" }
        callerText: { lacks: *cut }
      verdict: warn
      reason: Asked again until the budget ran out. Neither the feedback nor the error said that the output was cut.
variants:
  a:
    title: A call cut inside a string
    checksFixes: true
    modes: [plain, stream, responses, responses-stream]
  b:
    title: A call cut between two arguments
    checksFixes: true
    script:
      - forever: true
        calls:
          - tool: save
            raw: '{"path": "notice.txt", "text": "From Monday the ferry will not sail."'
            until: feedback
  c:
    title: A cut call that is labelled as complete
    standsFor: [compatible]
    faults: []
    # Nothing on the wire says that it was cut, so an ordinary parse error is all that can be asked.
    expect: { outcomes: *outcomes, rules: [*ran, *unsaid, *hinted, *refused] }
