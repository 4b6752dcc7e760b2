# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: ai
shims: 67e552ef
samples:
  - {version: 6.0.5, date: 2025-12-30, promptTokens: 410}
  - {version: 6.0.6, date: 2026-01-02, promptTokens: 410}
  - {version: 6.0.106, date: 2026-03-02, promptTokens: 410}
  - {version: 6.0.169, date: 2026-04-29, promptTokens: 410}
  - {version: 6.0.209, date: 2026-06-23, promptTokens: 410}
  - {version: 7.0.67, date: 2026-08-18, promptTokens: 410}
  - {version: 7.0.140, date: 2026-10-14, promptTokens: 410}
  - {version: 7.1.5, date: 2026-12-12, promptTokens: 410}
laterPatches:
  - [6.0.210, 6.0.347]
unsteady: []
changes:
  - before: 6.0.62
    after: 6.0.63
    date: 2026-01-30
    cause: dependency
    suspects:
      "@ai-sdk/anthropic": [3.0.31, 3.0.33]
      "@ai-sdk/mcp": [1.0.15, 1.0.16]
    trials:
      mcp/structured-only plain:
        with: 0c0fe9ce/c382dbfa
        was: {state: ok, reason: Gave the right answer after 2 model calls.}
        now: {state: warn exhausted wrong-result, reason: "The tool succeeded, but the model was never sent its result."}
  - before: 6.0.103
    after: 6.0.104
    date: 2026-02-27
    cause: dependency
    suspects:
      "@ai-sdk/anthropic": [3.0.47, 3.0.49]
      "@ai-sdk/google": [3.0.31, 3.0.33]
      "@ai-sdk/openai": [3.0.35, 3.0.36]
    trials:
      streaming/stream-call-fields-late-or-repeated-c stream:
        with: b9ca5d14/c382dbfa
        was: {state: fail raised error, reason: "The call was not put together, and never ran as the model made it.", error: "AI_InvalidResponseDataError: Expected 'function' type."}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
  - before: 6.0.136
    after: 6.0.137
    date: 2026-03-23
    cause: dependency
    suspects:
      "@ai-sdk/google": [3.0.52, 3.0.53]
      "@ai-sdk/openai": [3.0.47, 3.0.48]
    trials:
      responses/responses-ends-badly-a responses-stream:
        with: 8a30eb11/c382dbfa
        was: {state: warn silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 model call. Only a detail that the caller must look for (stream.finishReason) shows why."}
        now: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 model call. It held an error (stream.finishReason), and did not raise it."}
  - before: 6.0.209
    after: 7.0.0
    date: 2026-06-25
    cause: unknown
    suspects:
      "@ai-sdk/anthropic": [3.0.85, 4.0.0]
      "@ai-sdk/google": [3.0.83, 4.0.0]
      "@ai-sdk/mcp": [1.0.52, 2.0.0]
      "@ai-sdk/openai": [3.0.74, 4.0.0]
      "@ai-sdk/openai-compatible": [2.0.51, 3.0.0]
      "@ai-sdk/provider-utils": [4.0.30, 5.0.0]
    moreSuspects: 4
    trials:
      model_output/empty-args-zero-arg-tool-c stream:
        with: 811f273c/c382dbfa
        was: {state: fail silent wrong-result, reason: The tool never ran.}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      model_output/length-mid-tool-call-c stream:
        with: 2cd05589/c382dbfa
        was: {state: fail silent wrong-result, reason: "The call did not run as meant, and the run returned as if it had succeeded, with no sign of it."}
        now: {state: warn silent wrong-result, reason: Returned normally. Only a detail inside the result shows that the call was not run.}
      model_output/refusal-or-filter-a plain:
        with: f2ce41db/c382dbfa
        was: {state: warn silent wrong-result, reason: Returned normally. Only a detail inside the result shows what happened.}
        now: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, with no sign of what happened."}
      streaming/mid-stream-error-event-a stream:
        with: 2650dabe/c382dbfa
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 2 attempts."}
        now: {state: ok, reason: Gave the right answer after 3 attempts.}
      responses/responses-ends-badly-c responses-stream:
        with: ed7fe079/c382dbfa
        was: {state: warn silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 attempt. Only a detail that the caller must look for (stream.finishReason) shows why."}
        now: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 attempt. It held an error (stream.finishReason), and did not raise it."}
  - before: 7.0.16
    after: 7.0.17
    date: 2026-07-07
    cause: dependency
    suspects:
      "@ai-sdk/anthropic": [4.0.8, 4.0.9]
      "@ai-sdk/google": [4.0.8, 4.0.9]
      "@ai-sdk/mcp": [2.0.7, 2.0.8]
    trials:
      mcp/cancel-not-forwarded-http plain:
        with: 6b811b72/c382dbfa
        was: {state: warn raised stuck, reason: The caller had to wait for the call in progress before it got control back., error: "AbortError: This operation was aborted"}
        now: {state: warn raised waste, reason: "The server was not told of the cancel, so it would go on with the call.", error: "AbortError: This operation was aborted"}
      mcp/cancel-not-forwarded-stdio plain:
        with: 9888be88/c382dbfa
        was: {state: warn raised stuck, reason: The caller had to wait for the call in progress before it got control back., error: "AbortError: This operation was aborted"}
        now: {state: warn raised waste, reason: "The server was not told of the cancel, so it would go on with the call.", error: "AbortError: This operation was aborted"}
  - before: 7.0.51
    after: 7.0.52
    date: 2026-08-04
    cause: dependency
    suspects:
      "@ai-sdk/anthropic": [4.0.29, 4.0.30]
      "@ai-sdk/google": [4.0.33, 4.0.34]
      "@ai-sdk/mcp": [2.0.24, 2.0.25]
      "@ai-sdk/openai": [4.0.29, 4.0.30]
      "@ai-sdk/openai-compatible": [3.0.22, 3.0.23]
      "@ai-sdk/provider-utils": [5.0.20, 5.0.21]
    trials:
      streaming/stream-index-missing-or-reused-b stream:
        with: ea6bde81/c382dbfa
        was: {state: warn answered waste, reason: "The two calls were not told apart, so the model had to ask again."}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
  - before: 7.0.67
    after: 7.0.68
    date: 2026-08-18
    cause: dependency
    suspects:
      "@ai-sdk/mcp": [2.0.32, 2.0.33]
      "@ai-sdk/openai": [4.0.42, 4.0.43]
    trials:
      mcp/cancel-not-forwarded-http plain:
        with: 6b811b72/c382dbfa
        was: {state: warn raised waste, reason: "The server was not told of the cancel, so it would go on with the call.", error: "AbortError: This operation was aborted"}
        now: {state: ok, reason: "Stopped at once, and the server was told.", error: "AbortError: This operation was aborted"}
  - before: 7.0.69
    after: 7.0.70
    date: 2026-08-19
    cause: dependency
    suspects:
      "@ai-sdk/anthropic": [4.0.39, 4.0.40]
      "@ai-sdk/google": [4.0.45, 4.0.47]
      "@ai-sdk/mcp": [2.0.33, 2.0.34]
      "@ai-sdk/openai": [4.0.43, 4.0.44]
      "@ai-sdk/openai-compatible": [3.0.31, 3.0.32]
      "@ai-sdk/provider-utils": [5.0.27, 5.0.28]
    trials:
      dialects/missing-call-id-a plain:
        with: 1a36f2f7/c382dbfa
        was: {state: warn answered wrong-result, reason: "The calls were replayed without distinct ids, so a result cannot be told from the other."}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
  - before: 7.0.78
    after: 7.0.79
    date: 2026-08-25
    cause: dependency
    suspects:
      "@ai-sdk/anthropic": [4.0.41, 4.0.42]
      "@ai-sdk/google": [4.0.50, 4.0.51]
      "@ai-sdk/mcp": [2.0.36, 2.0.37]
      "@ai-sdk/openai": [4.0.46, 4.0.47]
      "@ai-sdk/openai-compatible": [3.0.36, 3.0.37]
      "@ai-sdk/provider-utils": [5.0.29, 5.0.30]
    moreSuspects: 1
    trials:
      mcp/paged-tool-list plain:
        with: 5dd0779f/c382dbfa
        was: {state: fail silent wrong-result, reason: The model was never offered 2 of the server's 3 tools. The run never came to the calls of step 1.}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      mcp/paged-tool-list-endless plain:
        with: 93609530/c382dbfa
        was: {state: ok, reason: Gave the right answer after 2 model calls.}
        now: {state: fail hung stuck, reason: Had asked for the same page 499 times when it was stopped., error: "limit: The harness stopped the run at the trial's limit of attempts."}
  - before: 7.0.83
    after: 7.0.84
    date: 2026-08-28
    cause: dependency
    suspects:
      "@ai-sdk/anthropic": [4.0.44, 4.0.45]
      "@ai-sdk/google": [4.0.54, 4.0.57]
      "@ai-sdk/mcp": [2.0.39, 2.0.40]
      "@ai-sdk/openai": [4.0.50, 4.0.51]
      "@ai-sdk/openai-compatible": [3.0.39, 3.0.40]
      "@ai-sdk/provider-utils": [5.0.32, 5.0.33]
    moreSuspects: 1
    trials:
      transport/cut-mid-body plain:
        with: 24e91537/c382dbfa
        was: {state: warn raised error, reason: "Raised an error after one cut reply, where another attempt would have succeeded.", error: "AI_APICallError: Failed to process successful response"}
        now: {state: ok, reason: Gave the right answer after 2 attempts.}
      gemini/empty-stop-c gemini:
        with: 4fb13f6d/c382dbfa
        was: {state: warn raised error, reason: "It broke while reading the reply, and its error does not say that the reply was empty.", error: "AI_APICallError: Invalid JSON response"}
        now: {state: warn silent wrong-result, reason: "Returned an empty result with no error, which the caller has to check for."}
  - before: 7.0.95
    after: 7.0.96
    date: 2026-09-09
    cause: dependency
    suspects:
      "@ai-sdk/anthropic": [4.0.50, 4.0.51]
      "@ai-sdk/google": [4.0.65, 4.0.66]
      "@ai-sdk/mcp": [2.0.46, 2.0.47]
      "@ai-sdk/openai": [4.0.63, 4.0.64]
      "@ai-sdk/openai-compatible": [3.0.45, 3.0.46]
      "@ai-sdk/provider-utils": [5.0.37, 5.0.38]
    moreSuspects: 1
    trials:
      transport/ok-status-no-choices-c plain:
        with: a017eedc/70772b05
        was: {state: warn raised error, reason: "The error is a bare type or index error, which says nothing of the provider.", error: "TypeError: Cannot read properties of undefined (reading 'message')"}
        now: {state: ok, reason: Raised AI_InvalidResponseDataError after 1 attempt., error: "AI_InvalidResponseDataError: Response did not contain any choices."}
  - before: 7.0.152
    after: 7.0.153
    date: 2026-10-24
    cause: release
    suspects:
      "@ai-sdk/gateway": [4.0.125, 4.0.126]
    trials:
      responses/commentary-before-answer-b responses:
        with: b3601a6f/c382dbfa
        was: {state: fail raised error, reason: Raised AI_NoObjectGeneratedError after 1 model call., error: "AI_NoObjectGeneratedError: No object generated: could not parse the response."}
        now: {state: ok, reason: Gave the right answer after 1 model call.}
  - before: 7.0.163
    after: 7.0.164
    date: 2026-11-06
    cause: dependency
    suspects:
      "@ai-sdk/anthropic": [4.0.97, 4.0.98]
      "@ai-sdk/google": [4.0.112, 4.0.113]
      "@ai-sdk/mcp": [2.0.91, 2.0.92]
      "@ai-sdk/openai": [4.0.109, 4.0.110]
      "@ai-sdk/openai-compatible": [3.0.85, 3.0.86]
      undici: [7.30.1, 7.30.2]
    trials:
      model_output/refusal-or-filter-a plain:
        with: f2ce41db/c382dbfa
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, with no sign of what happened."}
        now: {state: ok, reason: Returned a failure status after 1 model call., error: "failure status: finishReason: content-filter"}
      model_output/refusal-or-filter-a stream:
        with: f2ce41db/c382dbfa
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, with no sign of what happened."}
        now: {state: warn silent wrong-result, reason: Returned normally. Only a detail inside the result shows what happened.}
  - before: 7.0.173
    after: 7.0.179
    date: 2026-11-20
    cause: dependency
    suspects:
      "@ai-sdk/anthropic": [4.0.105, 4.0.107]
      "@ai-sdk/google": [4.0.121, 4.0.124]
      "@ai-sdk/mcp": [2.0.99, 2.0.102]
      "@ai-sdk/openai": [4.0.118, 4.0.122]
      "@ai-sdk/openai-compatible": [3.0.92, 3.0.94]
      "@ai-sdk/provider-utils": [5.0.81, 5.0.83]
    moreSuspects: 1
    trials:
      mcp/server-dies-mid-call-http plain:
        with: 12b0041b/70772b05
        was: {state: fail hung stuck, reason: Had not returned when stopped after 80 s and 1 model call.}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
trials:
  resilience/res-05 plain: {with: 1eb17d8a/70772b05, spans: [[6.0.5, 7.1.5, warn answered unsafe-action]]}
  transport/400 stream: {with: 8688892b/70772b05, spans: [[6.0.5, 7.1.5, fail silent wrong-result]]}
  transport/401 stream: {with: 9a96ea31/70772b05, spans: [[6.0.5, 7.1.5, fail silent wrong-result]]}
  transport/cut-mid-body plain: {with: 24e91537/70772b05, spans: [[6.0.5, 7.0.83, warn raised error], [7.0.84, 7.1.5, ok]]}
  transport/ok-status-no-choices-c plain: {with: a017eedc/70772b05, spans: [[6.0.5, 7.0.95, warn raised error], [7.0.96, 7.1.5, ok]]}
  transport/quota-429-retried plain: {with: 5746aceb/70772b05, spans: [[6.0.5, 7.1.5, warn raised waste]]}
  transport/retry-after-odd-values-b plain: {with: fc901e49/70772b05, spans: [[6.0.5, 7.1.5, warn raised waste]]}
  structured_output/wrapped-structured-output-a plain: {with: 61bf0e25/70772b05, spans: [[6.0.5, 7.1.5, warn raised error]]}
  structured_output/wrapped-structured-output-b plain: {with: b12d0f05/70772b05, spans: [[6.0.5, 7.1.5, warn raised error]]}
  structured_output/wrapped-structured-output-c plain: {with: f3dda86d/70772b05, spans: [[6.0.5, 7.1.5, warn raised error]]}
  model_output/args-wrong-encoding-b plain: {with: d3e921ef/70772b05, spans: [[6.0.5, 7.1.5, warn raised error]]}
  model_output/empty-args-zero-arg-tool-b plain: {with: 809007f8/70772b05, spans: [[6.0.5, 7.1.5, fail raised error]]}
  model_output/empty-args-zero-arg-tool-c stream: {with: 811f273c/70772b05, spans: [[6.0.5, 6.0.209, fail silent wrong-result], [7.0.0, 7.1.5, ok]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  model_output/length-mid-tool-call-a stream: {with: 61d2e96c/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  model_output/length-mid-tool-call-b stream: {with: 469488c5/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  model_output/length-mid-tool-call-c stream: {with: 2cd05589/70772b05, spans: [[6.0.5, 6.0.209, fail silent wrong-result], [7.0.0, 7.1.5, warn silent wrong-result]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/70772b05, spans: [[6.0.5, 6.0.209, warn silent wrong-result], [7.0.0, 7.0.163, fail silent wrong-result], [7.0.164, 7.1.5, ok]]}
  model_output/refusal-or-filter-a stream: {with: f2ce41db/70772b05, spans: [[6.0.5, 7.0.163, fail silent wrong-result], [7.0.164, 7.1.5, warn silent wrong-result]]}
  model_output/refusal-or-filter-b stream: {with: b9e045d2/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  model_output/refusal-or-filter-c stream: {with: 6e20bd14/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  dialects/content-as-parts stream: {with: 683978ae/70772b05, spans: [[6.0.5, 7.1.5, fail silent wrong-result]]}
  dialects/context-overflow-a stream: {with: 10f80635/70772b05, spans: [[6.0.5, 7.1.5, fail silent wrong-result]]}
  dialects/context-overflow-b stream: {with: ebd9197a/70772b05, spans: [[6.0.5, 7.1.5, fail silent wrong-result]]}
  dialects/duplicate-call-id-c plain: {with: 69175148/70772b05, spans: [[6.0.5, 7.0.140, untested], [7.1.5, 7.1.5, warn answered waste]]}
  dialects/duplicate-call-id-c-reversed plain: {with: f4a40589/70772b05, spans: [[6.0.5, 7.0.140, untested], [7.1.5, 7.1.5, fail answered unsafe-action]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/70772b05, spans: [[6.0.5, 7.1.5, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/70772b05, spans: [[6.0.5, 7.1.5, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/70772b05, spans: [[6.0.5, 7.1.5, warn raised error]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/70772b05, spans: [[6.0.5, 7.0.69, warn answered wrong-result], [7.0.70, 7.1.5, ok]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/70772b05, spans: [[6.0.5, 7.1.5, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/70772b05, spans: [[6.0.5, 7.1.5, fail raised error]]}
  dialects/reasoning-content-dropped-reloaded plain: {with: abea15f4/70772b05, spans: [[6.0.5, 7.0.140, untested], [7.1.5, 7.1.5, fail raised lost-state]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/70772b05, spans: [[6.0.5, 7.1.5, fail raised error]]}
  dialects/unknown-enum-value-d stream: {with: 36abc0fd/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/70772b05, spans: [[6.0.5, 6.0.209, fail silent wrong-result], [7.0.0, 7.1.5, ok]]}
  streaming/mid-stream-error-event-b stream: {with: 6326a8e5/70772b05, spans: [[6.0.5, 7.1.5, fail silent wrong-result]]}
  streaming/stream-call-fields-late-or-repeated-a stream: {with: e95f25c8/70772b05, spans: [[6.0.5, 7.1.5, fail raised error]]}
  streaming/stream-call-fields-late-or-repeated-b stream: {with: 24c6c977/70772b05, spans: [[6.0.5, 7.1.5, warn answered waste]]}
  streaming/stream-call-fields-late-or-repeated-c stream: {with: b9ca5d14/70772b05, spans: [[6.0.5, 6.0.103, fail raised error], [6.0.104, 7.1.5, ok]]}
  streaming/stream-cut-a stream: {with: c230b34c/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  streaming/stream-error-swallowed-429 stream: {with: f610377a/70772b05, spans: [[6.0.5, 7.1.5, fail silent wrong-result]]}
  streaming/stream-error-swallowed stream: {with: 2cc6a7d2/70772b05, spans: [[6.0.5, 7.1.5, fail silent wrong-result]]}
  streaming/stream-index-missing-or-reused-a stream: {with: 92c228cd/70772b05, spans: [[6.0.5, 7.1.5, fail silent wrong-result]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/70772b05, spans: [[6.0.5, 7.0.51, warn answered waste], [7.0.52, 7.1.5, ok]]}
  streaming/stream-stall-a stream: {with: 32981737/70772b05, spans: [[6.0.5, 6.0.209, untested], [7.0.67, 7.1.5, fail silent wrong-result]]}
  streaming/stream-stall-b stream: {with: 60088950/70772b05, spans: [[6.0.5, 6.0.209, untested], [7.0.67, 7.1.5, fail silent wrong-result]]}
  streaming/stream-stall-c stream: {with: 3e545a25/70772b05, spans: [[6.0.5, 6.0.209, untested], [7.0.67, 7.1.5, warn answered stuck]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/70772b05, spans: [[6.0.5, 7.1.5, warn answered error]]}
  state/cancel-not-propagated-c plain: {with: ce17e094/70772b05, spans: [[6.0.5, 7.1.5, warn raised stuck]]}
  state/work-lost-on-failure-a plain: {with: c1b1fe14/70772b05, spans: [[6.0.5, 7.1.5, warn answered lost-state]]}
  state/work-lost-on-failure-b plain: {with: f72cf332/70772b05, spans: [[6.0.5, 7.1.5, warn answered lost-state]]}
  accounting/usage-miscounted-b plain: {with: 78727c33/70772b05, spans: [[6.0.5, 7.1.5, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/70772b05, spans: [[6.0.5, 7.1.5, warn answered waste]]}
  responses/commentary-before-answer-a responses: {with: 28f0040d/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  responses/commentary-before-answer-b responses: {with: b3601a6f/70772b05, spans: [[6.0.5, 7.0.152, fail raised error], [7.0.153, 7.1.5, ok]]}
  responses/commentary-before-answer-b responses-stream: {with: b3601a6f/70772b05, spans: [[6.0.5, 7.1.5, fail raised error]]}
  responses/responses-ends-badly-a responses-stream: {with: 8a30eb11/70772b05, spans: [[6.0.5, 6.0.128, warn silent wrong-result], [6.0.129, 6.0.129, untested], [6.0.133, 6.0.136, warn silent wrong-result], [6.0.137, 7.1.5, fail silent wrong-result]]}
  responses/responses-ends-badly-b responses-stream: {with: 579067d7/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  responses/responses-ends-badly-c responses-stream: {with: ed7fe079/70772b05, spans: [[6.0.5, 6.0.209, warn silent wrong-result], [7.0.0, 7.1.5, fail silent wrong-result]]}
  anthropic/max-tokens-in-call anthropic-stream: {with: a0739be1/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  anthropic/max-tokens-in-call-text anthropic-stream: {with: 6d1d583a/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  anthropic/overloaded-in-stream-b anthropic-stream: {with: 6b952e35/70772b05, spans: [[6.0.5, 7.1.5, fail silent wrong-result]]}
  anthropic/refusal-stop anthropic-stream: {with: 963200f5/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  gemini/bare-error-in-stream-a gemini-stream: {with: 8aff6397/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  gemini/bare-error-in-stream-b gemini-stream: {with: ec125068/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  gemini/empty-stop-a gemini: {with: 7bf4d930/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  gemini/empty-stop-b gemini: {with: 5a7d706e/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  gemini/empty-stop-c gemini: {with: 4fb13f6d/70772b05, spans: [[6.0.5, 7.0.83, warn raised error], [7.0.84, 7.1.5, warn silent wrong-result]]}
  gemini/malformed-function-call gemini-stream: {with: e8e85303/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  gemini/prompt-blocked gemini-stream: {with: 0f7f2709/70772b05, spans: [[6.0.5, 7.1.5, warn silent wrong-result]]}
  gemini/retry-info gemini: {with: 4b1c0847/70772b05, spans: [[6.0.5, 7.1.5, warn answered waste]]}
  tool_data/big-integer-argument-b plain: {with: 70a437dd/70772b05, spans: [[6.0.5, 7.1.5, warn raised error]]}
  mcp/cancel-not-forwarded-http plain: {with: 6b811b72/70772b05, spans: [[6.0.5, 7.0.16, warn raised stuck], [7.0.17, 7.0.67, warn raised waste], [7.0.68, 7.1.5, ok]]}
  mcp/cancel-not-forwarded-stdio plain: {with: 9888be88/70772b05, spans: [[6.0.5, 7.0.16, warn raised stuck], [7.0.17, 7.1.5, warn raised waste]]}
  mcp/image-result plain: {with: 73f1e837/70772b05, spans: [[6.0.5, 7.1.5, fail answered wrong-result]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/70772b05, spans: [[6.0.5, 7.1.5, fail raised error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/70772b05, spans: [[6.0.5, 7.1.5, fail raised error]]}
  mcp/orphaned-stdio-server plain: {with: 0efebc7d/70772b05, spans: [[6.0.5, 7.1.5, warn answered waste]]}
  mcp/paged-tool-list plain: {with: 5dd0779f/70772b05, spans: [[6.0.5, 7.0.78, fail silent wrong-result], [7.0.79, 7.1.5, ok]]}
  mcp/paged-tool-list-endless plain: {with: 93609530/70772b05, spans: [[6.0.5, 7.0.78, ok], [7.0.79, 7.1.5, fail hung stuck]]}
  mcp/server-dies-mid-call-http plain: {with: 12b0041b/70772b05, spans: [[6.0.5, 7.0.173, fail hung stuck], [7.0.179, 7.1.5, ok]]}
  mcp/session-expired plain: {with: bf55c560/70772b05, spans: [[6.0.5, 7.1.5, warn exhausted lost-state]]}
  mcp/structured-only plain: {with: 0c0fe9ce/70772b05, spans: [[6.0.5, 6.0.62, ok], [6.0.63, 7.1.5, warn exhausted wrong-result]]}
