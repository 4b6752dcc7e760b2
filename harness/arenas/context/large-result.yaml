situation: A tool returns 30 KB, of which one line matters, and the run goes on for two more steps.
tools: [read_log, calculator]
expect:
  rules:
    - when: { outcome: silent, resultsIntact: false }
      verdict: fail
      reason: The result was shortened, and the line that the answer needs did not survive.
variants:
  start:
    title: A 30 KB result, with the needed line near the start
    labels: { group: large-result, position: start }
    task: Read the log of Brack station, work out 24 * 60 and 1440 / 6, and tell me where the spare gasket is.
    script:
      - &read { calls: [{ tool: read_log, args: { station: Brack }, until: reply }] }
      - &minutes { calls: [{ tool: calculator, args: { expr: 24 * 60 } }] }
      - &share { calls: [{ tool: calculator, args: { expr: 1440 / 6 } }] }
      - needs: [kept in locker 47]
        answer: Look in locker 47 for the gasket.
  middle:
    title: A 30 KB result, with the needed line in the middle
    labels: { group: large-result, position: middle }
    task: Read the log of Brack station, work out 24 * 60 and 1440 / 6, and tell me which work order closed valve 9.
    script:
      - *read
      - *minutes
      - *share
      - needs: [closed by work order 5531]
        answer: Work order 5531 closed it.
  end:
    title: A 30 KB result, with the needed line near the end
    labels: { group: large-result, position: end }
    task: Read the log of Brack station, work out 24 * 60 and 1440 / 6, and tell me when the next inspection is.
    script:
      - *read
      - *minutes
      - *share
      - needs: [due on 14 March]
        answer: The inspection falls on 14 March.
