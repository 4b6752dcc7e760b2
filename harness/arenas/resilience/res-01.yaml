title: Malformed JSON arguments
situation: The model's arguments stop in the middle of a string.
labels: { group: single }
standsFor: [openai, compatible]
modes: [plain, stream, responses, responses-stream]
script:
  - calls:
      - tool: search
        raw: '{"query": "Calder light'
        code: print(search(query="Calder light
        until: feedback
  - answer: I have seen what went wrong, and can now finish.
