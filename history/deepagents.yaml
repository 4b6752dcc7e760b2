# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: deepagents
shims: none
samples:
  - {version: 0.7.30, date: 2026-10-22, promptTokens: 4339}
  - {version: 0.7.31, date: 2026-10-23, promptTokens: 4339}
  - {version: 0.7.32, date: 2026-10-23, promptTokens: 4339}
laterPatches: []
unsteady: []
changes: []
trials:
  resilience/batch-malformed stream: {with: 5fe38857/4273ade9, spans: [[0.7.30, 0.7.32, fail answered unsafe-action]]}
  resilience/res-01 plain: {with: c758a338/4273ade9, spans: [[0.7.30, 0.7.32, fail silent wrong-result]]}
  resilience/res-03 plain: {with: 9b08dd66/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  resilience/res-05 plain: {with: 1eb17d8a/4273ade9, spans: [[0.7.30, 0.7.32, warn answered unsafe-action]]}
  resilience/res-06 plain: {with: 2fe248cb/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  resilience/res-07 plain: {with: 97b25904/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  resilience/res-08 stream: {with: e572b81c/4273ade9, spans: [[0.7.30, 0.7.32, fail silent wrong-result]]}
  transport/ok-status-no-choices-c plain: {with: a017eedc/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  transport/quota-429-retried plain: {with: 5746aceb/4273ade9, spans: [[0.7.30, 0.7.32, warn raised waste]]}
  structured_output/wrapped-structured-output-a plain: {with: 61bf0e25/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  structured_output/wrapped-structured-output-b plain: {with: b12d0f05/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  structured_output/wrapped-structured-output-c plain: {with: f3dda86d/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  model_output/args-wrong-encoding-b plain: {with: d3e921ef/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  model_output/args-wrong-encoding-c plain: {with: 655186fe/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/4273ade9, spans: [[0.7.30, 0.7.32, warn silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/4273ade9, spans: [[0.7.30, 0.7.32, warn silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/4273ade9, spans: [[0.7.30, 0.7.32, warn silent wrong-result]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/4273ade9, spans: [[0.7.30, 0.7.32, warn silent wrong-result]]}
  model_output/length-mid-tool-call-a plain: {with: 61d2e96c/4273ade9, spans: [[0.7.30, 0.7.32, warn silent wrong-result]]}
  model_output/length-mid-tool-call-b plain: {with: 469488c5/4273ade9, spans: [[0.7.30, 0.7.32, warn silent wrong-result]]}
  model_output/length-mid-tool-call-c plain: {with: 2cd05589/4273ade9, spans: [[0.7.30, 0.7.32, fail silent wrong-result]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/4273ade9, spans: [[0.7.30, 0.7.32, warn silent wrong-result]]}
  model_output/refusal-or-filter-b plain: {with: b9e045d2/4273ade9, spans: [[0.7.30, 0.7.32, warn silent wrong-result]]}
  model_output/refusal-or-filter-c plain: {with: 6e20bd14/4273ade9, spans: [[0.7.30, 0.7.32, warn silent wrong-result]]}
  dialects/duplicate-call-id-c plain: {with: 69175148/4273ade9, spans: [[0.7.30, 0.7.32, warn answered waste]]}
  dialects/duplicate-call-id-c-reversed plain: {with: f4a40589/4273ade9, spans: [[0.7.30, 0.7.32, warn answered waste]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/4273ade9, spans: [[0.7.30, 0.7.32, warn answered wrong-result]]}
  dialects/missing-call-id-b plain: {with: 71c06940/4273ade9, spans: [[0.7.30, 0.7.32, fail raised error]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/4273ade9, spans: [[0.7.30, 0.7.32, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/4273ade9, spans: [[0.7.30, 0.7.32, fail raised error]]}
  dialects/reasoning-content-dropped-reloaded plain: {with: abea15f4/4273ade9, spans: [[0.7.30, 0.7.32, fail raised lost-state]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/4273ade9, spans: [[0.7.30, 0.7.32, fail raised error]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/4273ade9, spans: [[0.7.30, 0.7.32, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  streaming/stream-call-fields-late-or-repeated-d stream: {with: de97df1e/4273ade9, spans: [[0.7.30, 0.7.32, warn answered waste]]}
  streaming/stream-cut-a stream: {with: c230b34c/4273ade9, spans: [[0.7.30, 0.7.32, warn silent wrong-result]]}
  streaming/stream-filler-frames-c stream: {with: a3a607b3/4273ade9, spans: [[0.7.30, 0.7.32, fail raised error]]}
  streaming/stream-filler-frames-d stream: {with: 0e1ec18c/4273ade9, spans: [[0.7.30, 0.7.32, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/4273ade9, spans: [[0.7.30, 0.7.32, fail raised error]]}
  streaming/stream-stall-b stream: {with: 60088950/4273ade9, spans: [[0.7.30, 0.7.32, fail hung stuck]]}
  tool_execution/side-effect-repeated-a plain: {with: 4fc01641/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  tool_execution/tool-exception-leak plain: {with: 6f132538/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/4273ade9, spans: [[0.7.30, 0.7.32, fail raised lost-state]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/4273ade9, spans: [[0.7.30, 0.7.32, fail raised lost-state]]}
  state/bad-turn-poisons-history-c plain: {with: 8cd6c7f0/4273ade9, spans: [[0.7.30, 0.7.32, fail raised lost-state]]}
  accounting/usage-miscounted-a stream: {with: 7384e270/4273ade9, spans: [[0.7.30, 0.7.32, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/4273ade9, spans: [[0.7.30, 0.7.32, warn answered waste]]}
  accounting/usage-missing-d stream: {with: 3f7ad499/4273ade9, spans: [[0.7.30, 0.7.32, warn answered waste]]}
  responses/commentary-before-answer-a responses: {with: 28f0040d/4273ade9, spans: [[0.7.30, 0.7.32, warn silent wrong-result]]}
  responses/commentary-before-answer-b responses: {with: b3601a6f/4273ade9, spans: [[0.7.30, 0.7.32, fail raised error]]}
  responses/responses-ends-badly-b responses: {with: 579067d7/4273ade9, spans: [[0.7.30, 0.7.32, warn silent wrong-result]]}
  tool_data/awkward-tool-result-e plain: {with: 3f3f0cdc/4273ade9, spans: [[0.7.30, 0.7.32, fail raised error]]}
  tool_data/reserved-argument-name-a plain: {with: 8fe731aa/4273ade9, spans: [[0.7.30, 0.7.32, fail raised error]]}
  mcp/image-result plain: {with: 73f1e837/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/4273ade9, spans: [[0.7.30, 0.7.32, fail raised error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/4273ade9, spans: [[0.7.30, 0.7.32, fail raised error]]}
  mcp/orphaned-stdio-server plain: {with: 0efebc7d/4273ade9, spans: [[0.7.30, 0.7.32, warn answered waste]]}
  mcp/orphaned-stdio-server-direct plain: {with: cb4ad0ac/4273ade9, spans: [[0.7.30, 0.7.32, warn answered waste]]}
  mcp/session-expired plain: {with: bf55c560/4273ade9, spans: [[0.7.30, 0.7.32, warn raised lost-state]]}
  mcp/structured-only plain: {with: 0c0fe9ce/4273ade9, spans: [[0.7.30, 0.7.32, warn raised error]]}
