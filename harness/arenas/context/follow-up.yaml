situation: The user asks one more question, which only an earlier tool result can answer.
tools: [search, calculator, read_log]
variants:
  short:
    title: A follow-up after a short run
    labels: { group: follow-up }
    task: How much taller is the Calder lighthouse than the Skerrow lighthouse?
    script:
      - calls:
          - { tool: search, args: { query: Calder, k: 1 } }
      - calls:
          - { tool: search, args: { query: Skerrow lighthouse, k: 1 } }
      - calls:
          - { tool: calculator, args: { expr: "47 - 29" } }
      - answer: Calder is 18 metres taller than Skerrow.
    followUp:
      task: And in which year was the taller one first lit?
      script:
        - needs: [first lit in 1868]
          answer: That was in 1868.
  large:
    title: A follow-up after a 30 KB result
    labels: { group: follow-up }
    task: Read the log of Brack station, and tell me when you have it.
    script:
      - calls:
          - { tool: read_log, args: { station: Brack }, until: reply }
      - answer: I have read the log.
    followUp:
      task: Which work order closed valve 9?
      script:
        - needs: [closed by work order 5531]
          answer: Work order 5531 closed it.
