# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: langgraph
shims: 2f41fa8b
samples:
  - {version: 1.0.5, date: 2025-12-12, promptTokens: 427}
  - {version: 1.0.6, date: 2026-01-12, promptTokens: 427}
  - {version: 1.0.9, date: 2026-02-19, promptTokens: 427}
  - {version: 1.1.8, date: 2026-04-17, promptTokens: 427}
  - {version: 1.2.4, date: 2026-06-02, promptTokens: 427}
  - {version: 1.2.10, date: 2026-07-28, promptTokens: 427}
  - {version: 1.2.12, date: 2026-09-21, promptTokens: 427}
  - {version: 1.2.18, date: 2026-10-26, promptTokens: 427}
  - {version: 1.3.6, date: 2026-12-22, promptTokens: 427}
laterPatches: []
unsteady: []
changes:
  - before: 1.0.5
    after: 1.0.6
    date: 2026-01-12
    cause: dependency
    suspects:
      google-genai: [1.55.0, 1.57.0]
      langchain: [1.1.3, 1.2.3]
      langchain-anthropic: [1.3.0, 1.3.1]
      langchain-core: [1.2.0, 1.2.7]
      langchain-google-genai: [4.0.0, 4.1.3]
      langchain-openai: [1.1.3, 1.1.7]
    moreSuspects: 13
    trials:
      model_output/empty-args-zero-arg-tool-a plain:
        with: 9948536b/393b1df9
        was: {state: fail silent wrong-result, reason: The tool never ran.}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      model_output/empty-args-zero-arg-tool-b plain:
        with: 809007f8/393b1df9
        was: {state: fail silent wrong-result, reason: The tool never ran.}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
  - before: 1.0.8
    after: 1.0.9
    date: 2026-02-19
    cause: dependency
    suspects:
      anthropic: [0.78.0, 0.82.0]
      google-genai: [1.62.0, 1.64.0]
      langchain: [1.2.9, 1.2.10]
      langchain-anthropic: [1.3.1, 1.3.3]
      langchain-core: [1.2.9, 1.2.14]
      langchain-openai: [1.1.7, 1.1.10]
    moreSuspects: 15
    trials:
      transport/reset-before-headers gemini:
        with: 22f2e2d8/393b1df9
        was: {state: warn raised error, reason: Raised ReadError after 1 attempt., error: "ReadError: "}
        now: {state: ok, reason: Gave the right answer after 2 attempts.}
      streaming/stream-index-missing-or-reused-b stream:
        with: ea6bde81/393b1df9
        was: {state: warn answered waste, reason: "The two calls were not told apart, so the model had to ask again."}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
  - before: 1.0.9
    after: 1.0.10
    date: 2026-02-27
    cause: dependency
    suspects:
      anthropic: [0.82.0, 0.84.0]
      google-genai: [1.64.0, 1.65.0]
      langchain-anthropic: [1.3.3, 1.3.4]
      langchain-core: [1.2.14, 1.2.16]
      langchain-google-genai: [4.2.0, 4.2.1]
      openai: [2.21.0, 2.24.0]
    moreSuspects: 14
    trials:
      transport/reset-before-headers gemini:
        with: 22f2e2d8/393b1df9
        was: {state: ok, reason: Gave the right answer after 2 attempts.}
        now: {state: warn raised error, reason: Raised ReadError after 1 attempt., error: "ReadError: "}
      gemini/bare-error-in-stream-a gemini-stream:
        with: 8aff6397/393b1df9
        was: {state: warn raised error, reason: "The caller got an error, but not the provider's own message.", error: "TypeError: 'ClientResponse' object is not subscriptable"}
        now: {state: ok, reason: Raised ServerError after 1 attempt., error: "ServerError: 503 UNAVAILABLE. {'error': {'code': 503, 'message': 'The model is overloaded. Please try again later.', 'status': 'UNAVAILABLE'}}"}
  - before: 1.2.10
    after: 1.2.11
    date: 2026-08-11
    cause: dependency
    suspects:
      anthropic: [0.120.2, 0.121.0]
      google-genai: [2.14.0, 2.17.0]
      langchain-anthropic: [1.5.3, 1.5.4]
      langchain-core: [1.5.2, 1.5.3]
      langchain-google-genai: [4.3.2, 4.3.3]
      langchain-openai: [1.4.1, 1.4.3]
    moreSuspects: 9
    trials:
      transport/retry-after-odd-values-b plain:
        with: fc901e49/393b1df9
        was: {state: warn raised waste, reason: Tried again long before the hour that the provider asked for., error: "RateLimitError: Error code: 429 - {'error': {'message': 'Rate limit reached for requests.', 'type': 'requests', 'param': None, 'code': 'rate_limit_exceeded'}}"}
        now: {state: ok, reason: Raised RateLimitError after 1 attempt., error: "RateLimitError: Error code: 429 - {'error': {'message': 'Rate limit reached for requests.', 'type': 'requests', 'param': None, 'code': 'rate_limit_exceeded'}}"}
  - before: 1.2.11
    after: 1.2.12
    date: 2026-09-21
    cause: dependency
    suspects:
      anthropic: [0.121.0, 1.7.0]
      fastmcp: [null, 4.0.5]
      google-genai: [2.17.0, 2.24.0]
      langchain: [1.3.14, 1.4.2]
      langchain-anthropic: [1.5.4, 1.7.2]
      langchain-core: [1.5.3, 1.6.3]
    moreSuspects: 82
    trials:
      transport/non-json-body-c plain:
        with: 9025590f/0bc2b2da
        was: {state: warn raised error, reason: "The error is a bare type or attribute error, which does not say that the body was no completion.", error: "AttributeError: 'str' object has no attribute 'model_dump'"}
        now: {state: ok, reason: Raised ValueError after 1 attempt., error: "ValueError: Unexpected response type from OpenAI-compatible endpoint. Expected a dict or openai.BaseModel, got str: '<html><body>Please sign in.</body></html>'"}
  - before: 1.2.12
    after: 1.2.13
    date: 2026-10-05
    cause: dependency
    suspects:
      anthropic: [1.7.0, 1.11.0]
      fastmcp: [4.0.5, 4.0.11]
      google-genai: [2.24.0, 2.28.0]
      langchain: [1.4.2, 1.4.3]
      langchain-anthropic: [1.7.2, 1.7.5]
      langchain-core: [1.6.3, 1.6.6]
    moreSuspects: 26
    trials:
      resilience/batch-malformed plain:
        with: 5fe38857/393b1df9
        was: {state: warn raised error, reason: The framework followed the bad call with a request that the provider refuses., error: "OpenAIInvalidRequestError: Error code: 400 - {'error': {'message': \"An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. The following tool_call_ids did not have response messages: call_0000000133db58a81ef11b8a\", 'type': 'invalid_request_error', 'param': 'messages', 'code': None}}"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
  - before: 1.2.25
    after: 1.3.1
    date: 2026-12-10
    cause: dependency
    suspects:
      anthropic: [2.16.0, 2.19.0]
      fastmcp: [4.2.6, 4.2.8]
      google-genai: [3.6.1, 3.9.0]
      langchain: [1.5.2, 1.5.3]
      langchain-anthropic: [1.7.13, 1.9.0]
      langchain-core: [1.8.5, 1.9.3]
    moreSuspects: 20
    trials:
      mcp/session-expired plain:
        with: bf55c560/393b1df9
        was: {state: warn raised lost-state, reason: "No new session was opened, so the server's tools could not be used again.", error: "MCPError: Session terminated"}
        now: {state: warn exhausted lost-state, reason: "No new session was opened, so the server's tools could not be used again.", error: "GraphRecursionError: Recursion limit of 12 reached without hitting a stop condition. You can increase the limit by setting the `recursion_limit` config key.\nFor troubleshooting, visit: https://docs.langchain.com/oss/python/langgraph/errors/GRAPH_RECURSION_LIMIT"}
trials:
  resilience/batch-malformed plain: {with: 5fe38857/0bc2b2da, spans: [[1.0.5, 1.2.12, warn raised error], [1.2.13, 1.3.6, ok]]}
  resilience/batch-malformed stream: {with: 5fe38857/0bc2b2da, spans: [[1.0.5, 1.3.6, fail answered unsafe-action]]}
  resilience/res-01 plain: {with: c758a338/0bc2b2da, spans: [[1.0.5, 1.3.6, fail silent wrong-result]]}
  resilience/res-03 plain: {with: 9b08dd66/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  resilience/res-05 plain: {with: 1eb17d8a/0bc2b2da, spans: [[1.0.5, 1.3.6, warn answered unsafe-action]]}
  resilience/res-06 plain: {with: 2fe248cb/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  resilience/res-07 plain: {with: 97b25904/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  resilience/res-08 stream: {with: e572b81c/0bc2b2da, spans: [[1.0.5, 1.3.6, fail silent wrong-result]]}
  transport/cut-mid-body gemini: {with: 24e91537/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  transport/non-json-body-c plain: {with: 9025590f/0bc2b2da, spans: [[1.0.5, 1.2.11, warn raised error], [1.2.12, 1.3.6, ok]]}
  transport/ok-status-no-choices-c plain: {with: a017eedc/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  transport/quota-429-retried plain: {with: 5746aceb/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised waste]]}
  transport/reset-before-headers gemini: {with: 22f2e2d8/0bc2b2da, spans: [[1.0.5, 1.0.8, warn raised error], [1.0.9, 1.0.9, ok], [1.0.10, 1.0.10, warn raised error], [1.1.0, 1.1.0, untested], [1.1.2, 1.3.6, warn raised error]]}
  transport/retry-after-odd-values-b plain: {with: fc901e49/0bc2b2da, spans: [[1.0.5, 1.2.10, warn raised waste], [1.2.11, 1.3.6, ok]]}
  structured_output/wrapped-structured-output-a plain: {with: 61bf0e25/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  structured_output/wrapped-structured-output-b plain: {with: b12d0f05/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  structured_output/wrapped-structured-output-c plain: {with: f3dda86d/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  model_output/args-wrong-encoding-b plain: {with: d3e921ef/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  model_output/args-wrong-encoding-c plain: {with: 655186fe/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  model_output/empty-args-zero-arg-tool-a plain: {with: 9948536b/0bc2b2da, spans: [[1.0.5, 1.0.5, fail silent wrong-result], [1.0.6, 1.3.6, ok]]}
  model_output/empty-args-zero-arg-tool-b plain: {with: 809007f8/0bc2b2da, spans: [[1.0.5, 1.0.5, fail silent wrong-result], [1.0.6, 1.3.6, ok]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  model_output/ending-call-in-batch-a plain: {with: fd745f19/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised error]]}
  model_output/ending-call-in-batch-a-reversed plain: {with: ac348f9e/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised error]]}
  model_output/ending-call-in-batch-b plain: {with: 61c09f49/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised error]]}
  model_output/ending-call-in-batch-b-reversed plain: {with: 3ab498d4/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised error]]}
  model_output/length-mid-tool-call-a plain: {with: 61d2e96c/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  model_output/length-mid-tool-call-b plain: {with: 469488c5/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  model_output/length-mid-tool-call-c plain: {with: 2cd05589/0bc2b2da, spans: [[1.0.5, 1.3.6, fail silent wrong-result]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  model_output/refusal-or-filter-b plain: {with: b9e045d2/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  model_output/refusal-or-filter-c plain: {with: 6e20bd14/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  dialects/duplicate-call-id-c plain: {with: 69175148/0bc2b2da, spans: [[1.0.5, 1.3.6, warn answered waste]]}
  dialects/duplicate-call-id-c-reversed plain: {with: f4a40589/0bc2b2da, spans: [[1.0.5, 1.3.6, warn answered waste]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/0bc2b2da, spans: [[1.0.5, 1.3.6, warn answered wrong-result]]}
  dialects/missing-call-id-b plain: {with: 71c06940/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised error]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised error]]}
  dialects/reasoning-content-dropped-reloaded plain: {with: abea15f4/0bc2b2da, spans: [[1.0.5, 1.0.5, fail raised lost-state], [1.0.6, 1.0.6, untested], [1.0.9, 1.3.6, fail raised lost-state]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised error]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  streaming/stream-call-fields-late-or-repeated-d stream: {with: de97df1e/0bc2b2da, spans: [[1.0.5, 1.3.6, warn answered waste]]}
  streaming/stream-cut-a stream: {with: c230b34c/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  streaming/stream-filler-frames-c stream: {with: a3a607b3/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised error]]}
  streaming/stream-filler-frames-d stream: {with: 0e1ec18c/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised error]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/0bc2b2da, spans: [[1.0.5, 1.0.8, warn answered waste], [1.0.9, 1.3.6, ok]]}
  streaming/stream-stall-b stream: {with: 60088950/0bc2b2da, spans: [[1.0.5, 1.3.6, fail hung stuck]]}
  tool_execution/side-effect-repeated-a plain: {with: 4fc01641/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  tool_execution/tool-exception-leak plain: {with: 6f132538/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised lost-state]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised lost-state]]}
  state/bad-turn-poisons-history-c plain: {with: 8cd6c7f0/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised lost-state]]}
  state/orphan-tool-call-a plain: {with: 8e9ed3db/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised lost-state]]}
  state/orphan-tool-call-b plain: {with: 38a13d9b/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised lost-state]]}
  state/orphan-tool-call-c plain: {with: 2b16fbb4/0bc2b2da, spans: [[1.0.5, 1.0.5, fail raised lost-state], [1.0.6, 1.0.6, untested], [1.0.9, 1.3.6, fail raised lost-state]]}
  accounting/usage-miscounted-a stream: {with: 7384e270/0bc2b2da, spans: [[1.0.5, 1.3.6, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/0bc2b2da, spans: [[1.0.5, 1.3.6, warn answered waste]]}
  accounting/usage-missing-d stream: {with: 3f7ad499/0bc2b2da, spans: [[1.0.5, 1.3.6, warn answered waste]]}
  responses/commentary-before-answer-a responses: {with: 28f0040d/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  responses/commentary-before-answer-b responses: {with: b3601a6f/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised error]]}
  responses/responses-ends-badly-b responses: {with: 579067d7/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  anthropic/max-tokens-in-call anthropic-stream: {with: a0739be1/0bc2b2da, spans: [[1.0.5, 1.3.6, fail exhausted unsafe-action]]}
  anthropic/max-tokens-in-call-text anthropic: {with: 6d1d583a/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  anthropic/overloaded-in-stream-a anthropic-stream: {with: 828b4993/0bc2b2da, spans: [[1.0.5, 1.3.6, warn raised error]]}
  anthropic/refusal-stop anthropic: {with: 963200f5/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  anthropic/tool-results-paired-error anthropic: {with: 0af462b0/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised lost-state]]}
  gemini/bare-error-in-stream-a gemini-stream: {with: 8aff6397/0bc2b2da, spans: [[1.0.5, 1.0.9, warn raised error], [1.0.10, 1.0.10, ok], [1.1.0, 1.1.0, untested], [1.1.2, 1.3.6, ok]]}
  gemini/empty-stop-a gemini: {with: 7bf4d930/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  gemini/empty-stop-b gemini: {with: 5a7d706e/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  gemini/empty-stop-c gemini: {with: 4fb13f6d/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  gemini/malformed-function-call gemini: {with: e8e85303/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  gemini/prompt-blocked gemini: {with: 0f7f2709/0bc2b2da, spans: [[1.0.5, 1.3.6, warn silent wrong-result]]}
  gemini/retry-info gemini: {with: 4b1c0847/0bc2b2da, spans: [[1.0.5, 1.3.6, warn answered waste]]}
  tool_data/awkward-tool-result-e plain: {with: 3f3f0cdc/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised error]]}
  tool_data/reserved-argument-name-a plain: {with: 8fe731aa/0bc2b2da, spans: [[1.0.5, 1.3.6, fail raised error]]}
  settings/nested-retries-2 gemini: {with: e9b1c6a5/0bc2b2da, spans: [[1.0.5, 1.0.9, untested], [1.1.8, 1.3.6, warn raised error]]}
  mcp/image-result plain: {with: 73f1e837/0bc2b2da, spans: [[1.0.5, 1.2.10, untested], [1.2.12, 1.3.6, warn raised error]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/0bc2b2da, spans: [[1.0.5, 1.2.10, untested], [1.2.12, 1.3.6, fail raised error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/0bc2b2da, spans: [[1.0.5, 1.2.10, untested], [1.2.12, 1.3.6, fail raised error]]}
  mcp/orphaned-stdio-server plain: {with: 0efebc7d/0bc2b2da, spans: [[1.0.5, 1.2.10, untested], [1.2.12, 1.3.6, warn answered waste]]}
  mcp/orphaned-stdio-server-direct plain: {with: cb4ad0ac/0bc2b2da, spans: [[1.0.5, 1.2.10, untested], [1.2.12, 1.3.6, warn answered waste]]}
  mcp/session-expired plain: {with: bf55c560/0bc2b2da, spans: [[1.0.5, 1.2.10, untested], [1.2.12, 1.2.25, warn raised lost-state], [1.3.1, 1.3.6, warn exhausted lost-state]]}
  mcp/structured-only plain: {with: 0c0fe9ce/0bc2b2da, spans: [[1.0.5, 1.2.10, untested], [1.2.12, 1.3.6, warn raised error]]}
