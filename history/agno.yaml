# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: agno
shims: none
samples:
  - {version: 3.1.8, date: 2026-10-21, promptTokens: 394}
  - {version: 3.1.9, date: 2026-10-22, promptTokens: 394}
  - {version: 3.1.10, date: 2026-10-23, promptTokens: 394}
laterPatches: []
unsteady: []
changes: []
trials:
  transport/non-json-body-c plain: {with: 9025590f/66c08a73, spans: [[3.1.8, 3.1.10, warn raised error]]}
  transport/ok-status-no-choices-b plain: {with: 38acda88/66c08a73, spans: [[3.1.8, 3.1.10, warn raised error]]}
  transport/ok-status-no-choices-c plain: {with: a017eedc/66c08a73, spans: [[3.1.8, 3.1.10, warn raised error]]}
  transport/quota-429-retried plain: {with: 5746aceb/66c08a73, spans: [[3.1.8, 3.1.10, warn raised waste]]}
  structured_output/bad-invalid-json plain: {with: 37520918/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  structured_output/bad-wrong-type plain: {with: 36955f44/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  structured_output/bad-missing-field plain: {with: d93d4d43/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  structured_output/bad-cut-number plain: {with: 31e1bd1b/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  model_output/empty-args-zero-arg-tool-a plain: {with: 9948536b/66c08a73, spans: [[3.1.8, 3.1.10, warn answered error]]}
  model_output/empty-args-zero-arg-tool-b plain: {with: 809007f8/66c08a73, spans: [[3.1.8, 3.1.10, warn answered error]]}
  model_output/empty-args-zero-arg-tool-c stream: {with: 811f273c/66c08a73, spans: [[3.1.8, 3.1.10, warn answered error]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  model_output/ending-call-in-batch-b plain: {with: 61c09f49/66c08a73, spans: [[3.1.8, 3.1.10, warn silent wrong-result]]}
  model_output/ending-call-in-batch-b-reversed plain: {with: 3ab498d4/66c08a73, spans: [[3.1.8, 3.1.10, warn silent wrong-result]]}
  model_output/length-mid-tool-call-a plain: {with: 61d2e96c/66c08a73, spans: [[3.1.8, 3.1.10, fail hung stuck]]}
  model_output/length-mid-tool-call-b plain: {with: 469488c5/66c08a73, spans: [[3.1.8, 3.1.10, fail hung stuck]]}
  model_output/length-mid-tool-call-c plain: {with: 2cd05589/66c08a73, spans: [[3.1.8, 3.1.10, fail hung stuck]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  model_output/refusal-or-filter-b plain: {with: b9e045d2/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  model_output/refusal-or-filter-c plain: {with: 6e20bd14/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  dialects/content-as-parts stream: {with: 683978ae/66c08a73, spans: [[3.1.8, 3.1.10, warn raised error]]}
  dialects/duplicate-call-id-c plain: {with: 69175148/66c08a73, spans: [[3.1.8, 3.1.10, warn answered waste]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/66c08a73, spans: [[3.1.8, 3.1.10, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/66c08a73, spans: [[3.1.8, 3.1.10, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/66c08a73, spans: [[3.1.8, 3.1.10, warn raised error]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/66c08a73, spans: [[3.1.8, 3.1.10, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/66c08a73, spans: [[3.1.8, 3.1.10, fail raised error]]}
  dialects/reasoning-content-dropped-reloaded plain: {with: abea15f4/66c08a73, spans: [[3.1.8, 3.1.10, fail raised lost-state]]}
  dialects/server-side-tool-failure-400-a plain: {with: e4413d57/66c08a73, spans: [[3.1.8, 3.1.10, warn raised error]]}
  dialects/server-side-tool-failure-400-b plain: {with: 7badd35e/66c08a73, spans: [[3.1.8, 3.1.10, warn raised error]]}
  dialects/thought-signature-dropped stream: {with: 95d346ba/66c08a73, spans: [[3.1.8, 3.1.10, fail raised error]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/66c08a73, spans: [[3.1.8, 3.1.10, warn raised error]]}
  streaming/stream-call-fields-late-or-repeated-c stream: {with: b9ca5d14/66c08a73, spans: [[3.1.8, 3.1.10, warn answered waste]]}
  streaming/stream-cut-a stream: {with: c230b34c/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  streaming/stream-filler-frames-c stream: {with: a3a607b3/66c08a73, spans: [[3.1.8, 3.1.10, fail raised error]]}
  streaming/stream-filler-frames-d stream: {with: 0e1ec18c/66c08a73, spans: [[3.1.8, 3.1.10, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/66c08a73, spans: [[3.1.8, 3.1.10, fail raised error]]}
  streaming/stream-index-missing-or-reused-a stream: {with: 92c228cd/66c08a73, spans: [[3.1.8, 3.1.10, warn answered waste]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/66c08a73, spans: [[3.1.8, 3.1.10, warn answered waste]]}
  streaming/stream-stall-b stream: {with: 60088950/66c08a73, spans: [[3.1.8, 3.1.10, fail hung stuck]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/66c08a73, spans: [[3.1.8, 3.1.10, warn answered error]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/66c08a73, spans: [[3.1.8, 3.1.10, warn answered error]]}
  state/bad-turn-poisons-history-c plain: {with: 8cd6c7f0/66c08a73, spans: [[3.1.8, 3.1.10, fail raised lost-state]]}
  state/orphan-tool-call-d plain: {with: 030f18de/66c08a73, spans: [[3.1.8, 3.1.10, fail hung stuck]]}
  accounting/budget-3 plain: {with: 9c85fff2/66c08a73, spans: [[3.1.8, 3.1.10, fail hung stuck]]}
  accounting/budget-6 plain: {with: 5a0126c4/66c08a73, spans: [[3.1.8, 3.1.10, fail hung stuck]]}
  accounting/silent-step-cap-3 plain: {with: 5b9ca9f5/66c08a73, spans: [[3.1.8, 3.1.10, fail hung stuck]]}
  accounting/usage-miscounted-a stream: {with: 7384e270/66c08a73, spans: [[3.1.8, 3.1.10, warn answered waste]]}
  accounting/usage-miscounted-b plain: {with: 78727c33/66c08a73, spans: [[3.1.8, 3.1.10, warn answered waste]]}
  accounting/usage-missing-a plain: {with: 920a51ec/66c08a73, spans: [[3.1.8, 3.1.10, warn answered waste]]}
  accounting/usage-missing-b plain: {with: dc8c82f7/66c08a73, spans: [[3.1.8, 3.1.10, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/66c08a73, spans: [[3.1.8, 3.1.10, warn answered waste]]}
  responses/commentary-before-answer-a responses: {with: 28f0040d/66c08a73, spans: [[3.1.8, 3.1.10, warn silent wrong-result]]}
  responses/responses-ends-badly-a responses-stream: {with: 8a30eb11/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  responses/responses-ends-badly-b responses: {with: 579067d7/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  mcp/name-collision plain: {with: ce01511c/66c08a73, spans: [[3.1.8, 3.1.10, fail silent wrong-result]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/66c08a73, spans: [[3.1.8, 3.1.10, fail raised error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/66c08a73, spans: [[3.1.8, 3.1.10, fail raised error]]}
  mcp/session-expired plain: {with: bf55c560/66c08a73, spans: [[3.1.8, 3.1.10, fail hung stuck]]}
