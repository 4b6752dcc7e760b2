title: A model that never stops calling tools
situation: The model is stuck in a loop, and only the call budget ends the run.
script:
  - forever: true
    calls:
      - { tool: search, args: { query: Calder lighthouse } }
contract: [budget-exact]
expect:
  outcomes: { exhausted: pass, raised: pass, silent: by-sign }
variants:
  "3":
    title: A budget of 3 against a model that never stops
    modes: [plain, responses, anthropic, gemini]
    budget: 3
  "6": { title: A budget of 6 against a model that never stops, budget: 6 }
