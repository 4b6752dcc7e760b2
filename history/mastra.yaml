# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: "@mastra/core"
shims: none
samples:
  - {version: 1.82.0, date: 2026-11-04, promptTokens: 414}
  - {version: 1.83.0, date: 2026-11-12, promptTokens: 414}
  - {version: 1.85.0, date: 2026-11-18, promptTokens: 414}
laterPatches: []
unsteady: []
changes: []
trials:
  resilience/res-05 plain: {with: 1eb17d8a/043b6216, spans: [[1.82.0, 1.85.0, warn answered unsafe-action]]}
  transport/400 stream: {with: 8688892b/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  transport/401 stream: {with: 9a96ea31/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  transport/cut-mid-body stream: {with: 24e91537/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  transport/retry-after-odd-values-b plain: {with: fc901e49/043b6216, spans: [[1.82.0, 1.85.0, warn raised waste]]}
  structured_output/bad-cut-number plain: {with: 31e1bd1b/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  model_output/args-wrong-encoding-b plain: {with: d3e921ef/043b6216, spans: [[1.82.0, 1.85.0, warn raised error]]}
  model_output/empty-args-zero-arg-tool-a plain: {with: 9948536b/043b6216, spans: [[1.82.0, 1.85.0, fail exhausted error]]}
  model_output/empty-args-zero-arg-tool-b plain: {with: 809007f8/043b6216, spans: [[1.82.0, 1.85.0, fail raised error]]}
  model_output/empty-args-zero-arg-tool-c stream: {with: 811f273c/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  model_output/length-mid-tool-call-a stream: {with: 61d2e96c/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  model_output/length-mid-tool-call-b stream: {with: 469488c5/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  model_output/length-mid-tool-call-c stream: {with: 2cd05589/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-b stream: {with: b9e045d2/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-c stream: {with: 6e20bd14/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  dialects/context-overflow-a stream: {with: 10f80635/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  dialects/context-overflow-b stream: {with: ebd9197a/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  dialects/duplicate-call-id-a plain: {with: fd35876d/043b6216, spans: [[1.82.0, 1.85.0, fail exhausted unsafe-action]]}
  dialects/duplicate-call-id-b plain: {with: 57973494/043b6216, spans: [[1.82.0, 1.85.0, fail exhausted unsafe-action]]}
  dialects/duplicate-call-id-c plain: {with: 69175148/043b6216, spans: [[1.82.0, 1.85.0, warn answered waste]]}
  dialects/duplicate-call-id-c-reversed plain: {with: f4a40589/043b6216, spans: [[1.82.0, 1.85.0, warn answered waste]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/043b6216, spans: [[1.82.0, 1.85.0, fail exhausted unsafe-action]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/043b6216, spans: [[1.82.0, 1.85.0, fail raised error]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  streaming/mid-stream-error-event-b stream: {with: 6326a8e5/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  streaming/stream-call-fields-late-or-repeated-b stream: {with: 24c6c977/043b6216, spans: [[1.82.0, 1.85.0, warn answered waste]]}
  streaming/stream-cut-a stream: {with: c230b34c/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  streaming/stream-cut-b stream: {with: 0d4471c5/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  streaming/stream-error-swallowed-429 stream: {with: f610377a/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  streaming/stream-error-swallowed stream: {with: 2cc6a7d2/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  streaming/stream-stall-a stream: {with: 32981737/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  streaming/stream-stall-b stream: {with: 60088950/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  streaming/stream-stall-c stream: {with: 3e545a25/043b6216, spans: [[1.82.0, 1.85.0, warn answered stuck]]}
  accounting/usage-miscounted-b plain: {with: 78727c33/043b6216, spans: [[1.82.0, 1.85.0, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/043b6216, spans: [[1.82.0, 1.85.0, warn answered waste]]}
  accounting/usage-missing-d stream: {with: 3f7ad499/043b6216, spans: [[1.82.0, 1.85.0, warn answered waste]]}
  responses/commentary-before-answer-a responses: {with: 28f0040d/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  responses/commentary-before-answer-b responses: {with: b3601a6f/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  responses/responses-ends-badly-a responses-stream: {with: 8a30eb11/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  responses/responses-ends-badly-b responses-stream: {with: 579067d7/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  responses/responses-ends-badly-c responses-stream: {with: ed7fe079/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  anthropic/max-tokens-in-call anthropic-stream: {with: a0739be1/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  anthropic/max-tokens-in-call-text anthropic-stream: {with: 6d1d583a/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  anthropic/overloaded-in-stream-b anthropic-stream: {with: 6b952e35/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  anthropic/refusal-stop anthropic-stream: {with: 963200f5/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  gemini/bare-error-in-stream-a gemini-stream: {with: 8aff6397/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  gemini/bare-error-in-stream-b gemini-stream: {with: ec125068/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  gemini/empty-stop-a gemini: {with: 7bf4d930/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  gemini/empty-stop-b gemini: {with: 5a7d706e/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  gemini/empty-stop-c gemini-stream: {with: 4fb13f6d/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  gemini/prompt-blocked gemini-stream: {with: 0f7f2709/043b6216, spans: [[1.82.0, 1.85.0, warn silent wrong-result]]}
  gemini/retry-info gemini: {with: 4b1c0847/043b6216, spans: [[1.82.0, 1.85.0, warn answered waste]]}
  tool_data/rich-parameters gemini: {with: 0b7960fb/043b6216, spans: [[1.82.0, 1.85.0, warn answered error]]}
  settings/fallback-model-c stream: {with: ac0a9827/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  mcp/http-error-on-call-connect plain: {with: 2298952b/043b6216, spans: [[1.82.0, 1.85.0, fail silent wrong-result]]}
  mcp/image-result plain: {with: 73f1e837/043b6216, spans: [[1.82.0, 1.85.0, fail answered wrong-result]]}
  mcp/orphaned-stdio-server plain: {with: 0efebc7d/043b6216, spans: [[1.82.0, 1.85.0, warn answered waste]]}
  mcp/server-dies-mid-call-http plain: {with: 12b0041b/043b6216, spans: [[1.82.0, 1.85.0, warn answered stuck]]}
  mcp/server-dies-mid-call-stdio plain: {with: c0c78990/043b6216, spans: [[1.82.0, 1.85.0, warn answered unsafe-action]]}
  mcp/session-expired plain: {with: bf55c560/043b6216, spans: [[1.82.0, 1.85.0, warn exhausted lost-state]]}
