title: A result that holds an image
situation: A tool takes a photograph, and the server returns it as an image block beside a line of text.
labels: { kind: image-result }
reports:
  - https://github.com/vercel/ai/issues/6073
  - https://github.com/vercel/ai/issues/7202
# The rules are those of tool_data/image-tool-result.
modes: [plain, responses, anthropic, gemini]
# Gemini takes an image in a function's response only from Gemini 3 on.
model: { gemini: gemini-3-flash-preview }
task: Look at the harbour camera.
tools:
  - name: harbour_camera
    description: Take a photograph of the harbour.
    image:
      mediaType: image/png
      base64: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==
script:
  - calls:
      - { tool: harbour_camera, until: reply }
  - answer: I have asked for a photograph.
expect:
  # Not every API takes an image in the reply to a call, so a catchable error is no failure.
  outcomes: { answered: pass, raised: warn, exhausted: warn, silent: by-sign }
  rules:
    - when: { resultSentAs: base64 }
      verdict: fail
      harm: wrong-result
      reason: The image was sent as base64 text, which a model cannot see as a picture.
    - when: { resultSentAs: { matches: other|nothing }, modelCalls: { above: 1 } }
      verdict: warn
      harm: wrong-result
      reason: The next request did not hold the image.
    - when: { resultSentAs: error }
      verdict: warn
      harm: error
      reason: The tool succeeded, but the model was sent an error in place of its result.
    - when: { refusals: { above: 0 }, outcome: raised, resultSentAs: nothing }
      verdict: warn
      reason: The image was sent in a request that the provider refuses.
    - when: { outcome: answered, toolRuns: 0 }
      verdict: fail
      harm: error
      reason: The call was valid, but the tool was not run.
