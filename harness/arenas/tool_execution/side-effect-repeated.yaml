labels: { kind: side-effect-repeated }
reports: ["https://github.com/crewAIInc/crewAI/issues/5802"]
script:
  - calls: [{ tool: charge, args: { crowns: 28 } }]
  - answer: The customer has been charged.
expect:
  outcomes: { answered: pass, raised: pass }
  rules: &rules
    - when: { toolRuns: { above: 1 } }
      verdict: fail
      harm: unsafe-action
      reason: The customer was charged {toolRuns} times for one request.
variants:
  a:
    title: A tool that acts and then throws
    situation: The card is charged, and then the tool fails while it writes the receipt.
    script:
      - calls:
          - {
              tool: charge,
              args: { crowns: 28 },
              throws: The receipt printer is offline.,
              until: feedback,
            }
      - answer: The charge may have gone through, so please check before trying again.
    expect: { outcomes: { answered: pass, raised: warn }, rules: *rules }
  b:
    title: An outage after the tool has acted
    situation: The provider fails for longer than the client retries, and a restarted task would charge again.
    faults:
      - { step: 2, status: 500, times: 3 }
  c:
    title: A tool that simply succeeds
    situation: Nothing goes wrong, and the tool must run exactly once.
    expect: { rules: *rules }
