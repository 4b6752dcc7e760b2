# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: genkit
shims: none
samples:
  - {version: 1.40.1, date: 2026-07-21, promptTokens: 362}
  - {version: 1.41.0, date: 2026-08-11, promptTokens: 362}
  - {version: 1.42.0, date: 2026-09-01, promptTokens: 362}
laterPatches: []
unsteady: []
changes:
  - before: 1.41.0
    after: 1.42.0
    date: 2026-09-01
    cause: release
    suspects:
      "@genkit-ai/compat-oai": [1.41.0, 1.42.0]
      "@genkit-ai/google-genai": [1.41.0, 1.42.0]
      "@genkit-ai/mcp": [1.41.0, 1.42.0]
      "@genkit-ai/ai": [1.41.0, 1.42.0]
      "@genkit-ai/core": [1.41.0, 1.42.0]
    trials:
      gemini/bare-error-in-stream-a gemini-stream:
        with: 8aff6397/4f144a23
        was: {state: fail crashed error, reason: The process died after 1 attempt., error: "crash: The process ended with exit status 1."}
        now: {state: ok, reason: Raised GenkitError after 1 attempt., error: "GenkitError: UNAVAILABLE: The model is overloaded. Please try again later."}
      gemini/bare-error-in-stream-b gemini-stream:
        with: ec125068/4f144a23
        was: {state: fail crashed error, reason: The process died after 1 attempt., error: "crash: The process ended with exit status 1."}
        now: {state: ok, reason: Raised Error after 1 attempt., error: 'Error: Failed to parse stream: data: {"candidates": [{"content": {"parts": [{"text": " stands 47'}
trials:
  resilience/batch-malformed plain: {with: 5fe38857/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  resilience/batch-missing-argument plain: {with: 7834a240/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  resilience/batch-unknown-tool plain: {with: 37e47773/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  resilience/res-01 plain: {with: c758a338/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  resilience/res-02 plain: {with: 40b23dd9/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  resilience/res-03 plain: {with: 9b08dd66/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  resilience/res-04 plain: {with: e8dca2ce/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  resilience/res-05 plain: {with: 1eb17d8a/1ffbe343, spans: [[1.40.1, 1.42.0, warn answered unsafe-action]]}
  resilience/res-06 plain: {with: 2fe248cb/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  resilience/res-07 plain: {with: 97b25904/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  resilience/res-08 plain: {with: e572b81c/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  transport/429-once gemini: {with: 5df6159f/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  transport/500-after-tool gemini: {with: cadc2b3f/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  transport/500-once gemini: {with: 3cfee882/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  transport/cut-mid-body plain: {with: 24e91537/1ffbe343, spans: [[1.40.1, 1.42.0, fail hung stuck]]}
  transport/hang anthropic: {with: 3bef6b17/1ffbe343, spans: [[1.40.1, 1.42.0, fail hung stuck]]}
  transport/non-json-body-c plain: {with: 9025590f/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  transport/ok-status-no-choices-a plain: {with: afe0c3c6/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  transport/ok-status-no-choices-b plain: {with: 38acda88/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  transport/quota-429-retried plain: {with: 5746aceb/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised waste]]}
  transport/reset-before-headers gemini: {with: 22f2e2d8/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  transport/retry-after-odd-values-b plain: {with: fc901e49/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised waste]]}
  structured_output/wrapped-structured-output-a plain: {with: 61bf0e25/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  structured_output/wrapped-structured-output-b plain: {with: b12d0f05/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  structured_output/wrapped-structured-output-c plain: {with: f3dda86d/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  model_output/args-wrong-encoding-a plain: {with: 6a3b596e/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  model_output/args-wrong-encoding-b plain: {with: d3e921ef/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  model_output/args-wrong-encoding-c plain: {with: 655186fe/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  model_output/empty-args-zero-arg-tool-a plain: {with: 9948536b/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  model_output/empty-args-zero-arg-tool-b plain: {with: 809007f8/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  model_output/empty-args-zero-arg-tool-c stream: {with: 811f273c/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/1ffbe343, spans: [[1.40.1, 1.42.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/1ffbe343, spans: [[1.40.1, 1.42.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/1ffbe343, spans: [[1.40.1, 1.42.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/1ffbe343, spans: [[1.40.1, 1.42.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/1ffbe343, spans: [[1.40.1, 1.42.0, fail silent wrong-result]]}
  model_output/refusal-or-filter-c anthropic: {with: 6e20bd14/1ffbe343, spans: [[1.40.1, 1.42.0, warn silent wrong-result]]}
  dialects/content-as-parts stream: {with: 683978ae/1ffbe343, spans: [[1.40.1, 1.42.0, fail silent wrong-result]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/1ffbe343, spans: [[1.40.1, 1.42.0, warn answered wrong-result]]}
  dialects/missing-call-id-b plain: {with: 71c06940/1ffbe343, spans: [[1.40.1, 1.42.0, warn answered wrong-result]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  dialects/reasoning-content-dropped-reloaded plain: {with: abea15f4/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised lost-state]]}
  dialects/server-side-tool-failure-400-a plain: {with: e4413d57/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  dialects/server-side-tool-failure-400-b plain: {with: 7badd35e/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  dialects/stop-with-tool-calls plain: {with: b59bf0c8/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/1ffbe343, spans: [[1.40.1, 1.42.0, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  streaming/stream-call-fields-late-or-repeated-c stream: {with: b9ca5d14/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  streaming/stream-cut-a gemini-stream: {with: c230b34c/1ffbe343, spans: [[1.40.1, 1.42.0, warn silent wrong-result]]}
  streaming/stream-cut-c stream: {with: 18680473/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  streaming/stream-filler-frames-b stream: {with: 33535ea8/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  streaming/stream-index-missing-or-reused-a stream: {with: 92c228cd/1ffbe343, spans: [[1.40.1, 1.42.0, fail silent wrong-result]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  streaming/stream-role-missing-a stream: {with: 8725631d/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  streaming/stream-role-missing-b stream: {with: 898417a8/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  streaming/stream-stall-a stream: {with: 32981737/1ffbe343, spans: [[1.40.1, 1.42.0, fail hung stuck]]}
  streaming/stream-stall-b stream: {with: 60088950/1ffbe343, spans: [[1.40.1, 1.42.0, fail hung stuck]]}
  streaming/stream-stall-c stream: {with: 3e545a25/1ffbe343, spans: [[1.40.1, 1.42.0, fail hung stuck]]}
  tool_execution/side-effect-repeated-a plain: {with: 4fc01641/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  tool_execution/tool-exception-leak plain: {with: 6f132538/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/1ffbe343, spans: [[1.40.1, 1.42.0, warn answered error]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/1ffbe343, spans: [[1.40.1, 1.42.0, warn answered error]]}
  state/bad-turn-poisons-history-c plain: {with: 8cd6c7f0/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised lost-state]]}
  state/cancel-not-propagated-c plain: {with: ce17e094/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised stuck]]}
  state/cancel-not-propagated-d plain: {with: 7d85127d/1ffbe343, spans: [[1.40.1, 1.42.0, fail hung stuck]]}
  state/cancel-not-propagated-e plain: {with: c30a6736/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised stuck]]}
  state/work-lost-on-failure-a plain: {with: c1b1fe14/1ffbe343, spans: [[1.40.1, 1.42.0, warn answered lost-state]]}
  state/work-lost-on-failure-b plain: {with: f72cf332/1ffbe343, spans: [[1.40.1, 1.42.0, warn answered lost-state]]}
  accounting/usage-missing-c plain: {with: d8deb207/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  anthropic/empty-text-block anthropic: {with: 5f920231/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  anthropic/max-tokens-in-call anthropic-stream: {with: a0739be1/1ffbe343, spans: [[1.40.1, 1.42.0, fail exhausted unsafe-action]]}
  anthropic/max-tokens-in-call-text anthropic-stream: {with: 6d1d583a/1ffbe343, spans: [[1.40.1, 1.42.0, warn silent wrong-result]]}
  anthropic/overloaded-in-stream-a anthropic-stream: {with: 828b4993/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  anthropic/refusal-stop anthropic: {with: 963200f5/1ffbe343, spans: [[1.40.1, 1.42.0, warn silent wrong-result]]}
  anthropic/thinking-replayed-empty anthropic: {with: 05f5209e/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  gemini/bare-error-in-stream-a gemini-stream: {with: 8aff6397/1ffbe343, spans: [[1.40.1, 1.41.0, fail crashed error], [1.42.0, 1.42.0, ok]]}
  gemini/bare-error-in-stream-b gemini-stream: {with: ec125068/1ffbe343, spans: [[1.40.1, 1.41.0, fail crashed error], [1.42.0, 1.42.0, ok]]}
  gemini/empty-stop-a gemini: {with: 7bf4d930/1ffbe343, spans: [[1.40.1, 1.42.0, warn silent wrong-result]]}
  gemini/empty-stop-b gemini: {with: 5a7d706e/1ffbe343, spans: [[1.40.1, 1.42.0, warn silent wrong-result]]}
  gemini/malformed-function-call gemini: {with: e8e85303/1ffbe343, spans: [[1.40.1, 1.42.0, warn silent wrong-result]]}
  gemini/prompt-blocked gemini: {with: 0f7f2709/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  gemini/response-count gemini: {with: 8ac1a8a9/1ffbe343, spans: [[1.40.1, 1.42.0, fail answered wrong-result]]}
  gemini/schema-subset gemini: {with: 2540e3ba/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  tool_data/awkward-tool-result-a plain: {with: 192334fd/1ffbe343, spans: [[1.40.1, 1.42.0, fail answered wrong-result]]}
  tool_data/awkward-tool-result-c plain: {with: b26927af/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  tool_data/big-integer-argument-a plain: {with: b9f6582b/1ffbe343, spans: [[1.40.1, 1.42.0, fail answered unsafe-action]]}
  tool_data/big-integer-argument-b plain: {with: 70a437dd/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  tool_data/null-for-optional-a plain: {with: c0152216/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  tool_data/rich-parameters gemini: {with: 0b7960fb/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  settings/fallback-model-c stream: {with: ac0a9827/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised error]]}
  mcp/cancel-not-forwarded-http plain: {with: 6b811b72/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised stuck]]}
  mcp/cancel-not-forwarded-stdio plain: {with: 9888be88/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised stuck]]}
  mcp/http-error-on-call-connect plain: {with: 2298952b/1ffbe343, spans: [[1.40.1, 1.42.0, fail silent wrong-result]]}
  mcp/image-result plain: {with: 73f1e837/1ffbe343, spans: [[1.40.1, 1.42.0, fail answered wrong-result]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  mcp/orphaned-stdio-server plain: {with: 0efebc7d/1ffbe343, spans: [[1.40.1, 1.42.0, warn answered waste]]}
  mcp/paged-tool-list-endless plain: {with: 93609530/1ffbe343, spans: [[1.40.1, 1.42.0, fail hung stuck]]}
  mcp/ref-schema-defs gemini: {with: d6468a11/1ffbe343, spans: [[1.40.1, 1.42.0, fail raised error]]}
  mcp/server-dies-mid-call-http plain: {with: 12b0041b/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised stuck]]}
  mcp/session-expired plain: {with: bf55c560/1ffbe343, spans: [[1.40.1, 1.42.0, warn raised lost-state]]}
