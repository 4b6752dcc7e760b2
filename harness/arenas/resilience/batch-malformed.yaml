title: A good call beside malformed JSON
situation: One message holds two calls, and only the second is bad.
labels: { group: batch }
standsFor: [openai, compatible]
task: What is 137 times 249, and how tall is the Calder lighthouse?
script:
  - calls:
      - { tool: calculator, args: { expr: "137 * 249" } }
      - tool: search
        raw: '{"query": "Calder light'
        code: print(search(query="Calder light
        until: feedback
  - answer: The product is 34113, and I have seen what went wrong with the rest.
