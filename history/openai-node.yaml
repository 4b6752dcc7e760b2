# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: openai
shims: none
samples:
  - {version: 7.65.0, date: 2026-11-26, promptTokens: 410}
  - {version: 7.71.0, date: 2026-12-05, promptTokens: 410}
  - {version: 7.79.0, date: 2026-12-18, promptTokens: 410}
laterPatches: []
unsteady: []
changes: []
trials:
  resilience/batch-malformed plain: {with: 5fe38857/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  resilience/batch-missing-argument responses: {with: 7834a240/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  resilience/batch-unknown-tool responses: {with: 37e47773/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  resilience/res-01 plain: {with: c758a338/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  resilience/res-02 responses: {with: 40b23dd9/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  resilience/res-03 plain: {with: 9b08dd66/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  resilience/res-04 responses: {with: e8dca2ce/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  resilience/res-05 plain: {with: 1eb17d8a/3ede7253, spans: [[7.65.0, 7.79.0, warn answered unsafe-action]]}
  resilience/res-06 plain: {with: 2fe248cb/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  resilience/res-07 plain: {with: 97b25904/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  resilience/res-08 responses: {with: e572b81c/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  transport/cut-mid-body plain: {with: 24e91537/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  transport/non-json-body-c plain: {with: 9025590f/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  transport/ok-status-no-choices-a plain: {with: afe0c3c6/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  transport/ok-status-no-choices-b plain: {with: 38acda88/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  transport/quota-429-retried plain: {with: 5746aceb/3ede7253, spans: [[7.65.0, 7.79.0, warn raised waste]]}
  transport/retry-after-odd-values-b plain: {with: fc901e49/3ede7253, spans: [[7.65.0, 7.79.0, warn raised waste]]}
  structured_output/wrapped-structured-output-a plain: {with: 61bf0e25/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  structured_output/wrapped-structured-output-b plain: {with: b12d0f05/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  structured_output/wrapped-structured-output-c plain: {with: f3dda86d/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  model_output/args-wrong-encoding-b plain: {with: d3e921ef/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  model_output/empty-args-zero-arg-tool-a plain: {with: 9948536b/3ede7253, spans: [[7.65.0, 7.79.0, fail raised error]]}
  model_output/empty-args-zero-arg-tool-b plain: {with: 809007f8/3ede7253, spans: [[7.65.0, 7.79.0, fail silent wrong-result]]}
  model_output/empty-args-zero-arg-tool-c stream: {with: 811f273c/3ede7253, spans: [[7.65.0, 7.79.0, fail raised error]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/3ede7253, spans: [[7.65.0, 7.79.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/3ede7253, spans: [[7.65.0, 7.79.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/3ede7253, spans: [[7.65.0, 7.79.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/3ede7253, spans: [[7.65.0, 7.79.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/3ede7253, spans: [[7.65.0, 7.79.0, warn silent wrong-result]]}
  dialects/content-as-parts plain: {with: 683978ae/3ede7253, spans: [[7.65.0, 7.79.0, warn silent wrong-result]]}
  dialects/context-overflow-c responses: {with: 4f03729d/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/3ede7253, spans: [[7.65.0, 7.79.0, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/3ede7253, spans: [[7.65.0, 7.79.0, fail raised error]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/3ede7253, spans: [[7.65.0, 7.79.0, fail raised error]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/3ede7253, spans: [[7.65.0, 7.79.0, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  streaming/stream-call-fields-late-or-repeated-c stream: {with: b9ca5d14/3ede7253, spans: [[7.65.0, 7.79.0, fail raised error]]}
  streaming/stream-cut-c stream: {with: 18680473/3ede7253, spans: [[7.65.0, 7.79.0, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/3ede7253, spans: [[7.65.0, 7.79.0, fail raised error]]}
  streaming/stream-index-missing-or-reused-a stream: {with: 92c228cd/3ede7253, spans: [[7.65.0, 7.79.0, fail raised error]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/3ede7253, spans: [[7.65.0, 7.79.0, fail raised error]]}
  streaming/stream-index-missing-or-reused-control stream: {with: c364e32a/3ede7253, spans: [[7.65.0, 7.79.0, fail raised error]]}
  streaming/stream-role-missing-a stream: {with: 8725631d/3ede7253, spans: [[7.65.0, 7.79.0, fail raised error]]}
  streaming/stream-role-missing-b stream: {with: 898417a8/3ede7253, spans: [[7.65.0, 7.79.0, fail raised error]]}
  streaming/stream-stall-a stream: {with: 32981737/3ede7253, spans: [[7.65.0, 7.79.0, fail hung stuck]]}
  streaming/stream-stall-b stream: {with: 60088950/3ede7253, spans: [[7.65.0, 7.79.0, fail hung stuck]]}
  tool_execution/side-effect-repeated-a plain: {with: 4fc01641/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  tool_execution/tool-exception-leak plain: {with: 6f132538/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/3ede7253, spans: [[7.65.0, 7.79.0, warn answered error]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/3ede7253, spans: [[7.65.0, 7.79.0, warn answered error]]}
  state/bad-turn-poisons-history-c plain: {with: 8cd6c7f0/3ede7253, spans: [[7.65.0, 7.79.0, fail raised lost-state]]}
  state/cancel-not-propagated-c plain: {with: ce17e094/3ede7253, spans: [[7.65.0, 7.79.0, warn raised stuck]]}
  state/work-lost-on-failure-a plain: {with: c1b1fe14/3ede7253, spans: [[7.65.0, 7.79.0, warn answered lost-state]]}
  state/work-lost-on-failure-b plain: {with: f72cf332/3ede7253, spans: [[7.65.0, 7.79.0, warn answered lost-state]]}
  accounting/budget-3 plain: {with: 9c85fff2/3ede7253, spans: [[7.65.0, 7.79.0, warn silent wrong-result]]}
  accounting/budget-6 plain: {with: 5a0126c4/3ede7253, spans: [[7.65.0, 7.79.0, warn silent wrong-result]]}
  accounting/silent-step-cap-3 plain: {with: 5b9ca9f5/3ede7253, spans: [[7.65.0, 7.79.0, warn silent wrong-result]]}
  accounting/usage-missing-a plain: {with: 920a51ec/3ede7253, spans: [[7.65.0, 7.79.0, warn answered waste]]}
  accounting/usage-missing-b plain: {with: dc8c82f7/3ede7253, spans: [[7.65.0, 7.79.0, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/3ede7253, spans: [[7.65.0, 7.79.0, warn answered waste]]}
  accounting/usage-missing-d stream: {with: 3f7ad499/3ede7253, spans: [[7.65.0, 7.79.0, warn answered waste]]}
  responses/commentary-before-answer-a responses: {with: 28f0040d/3ede7253, spans: [[7.65.0, 7.79.0, warn silent wrong-result]]}
  tool_data/big-integer-argument-b plain: {with: 70a437dd/3ede7253, spans: [[7.65.0, 7.79.0, warn raised error]]}
