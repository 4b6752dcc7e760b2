# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: llama-index-core
shims: none
samples:
  - {version: 0.14.24, date: 2026-08-19, promptTokens: 476}
  - {version: 0.14.25, date: 2026-09-21, promptTokens: 476}
  - {version: 0.14.26, date: 2026-11-13, promptTokens: 476}
laterPatches: []
unsteady: []
changes: []
trials:
  resilience/batch-malformed plain: {with: 5fe38857/d046ccf8, spans: [[0.14.24, 0.14.26, fail answered unsafe-action]]}
  resilience/res-01 plain: {with: c758a338/d046ccf8, spans: [[0.14.24, 0.14.26, fail answered unsafe-action]]}
  transport/non-json-body-c plain: {with: 9025590f/d046ccf8, spans: [[0.14.24, 0.14.26, warn raised error]]}
  transport/ok-status-no-choices-a plain: {with: afe0c3c6/d046ccf8, spans: [[0.14.24, 0.14.26, warn raised error]]}
  transport/ok-status-no-choices-b plain: {with: 38acda88/d046ccf8, spans: [[0.14.24, 0.14.26, warn raised error]]}
  transport/ok-status-no-choices-c plain: {with: a017eedc/d046ccf8, spans: [[0.14.24, 0.14.26, warn raised error]]}
  transport/quota-429-retried plain: {with: 5746aceb/d046ccf8, spans: [[0.14.24, 0.14.26, warn raised waste]]}
  transport/retry-after-odd-values-b plain: {with: fc901e49/d046ccf8, spans: [[0.14.24, 0.14.26, warn raised waste]]}
  model_output/args-wrong-encoding-a plain: {with: 6a3b596e/d046ccf8, spans: [[0.14.24, 0.14.26, fail answered unsafe-action]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/d046ccf8, spans: [[0.14.24, 0.14.26, warn silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/d046ccf8, spans: [[0.14.24, 0.14.26, warn silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/d046ccf8, spans: [[0.14.24, 0.14.26, warn silent wrong-result]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/d046ccf8, spans: [[0.14.24, 0.14.26, warn silent wrong-result]]}
  model_output/length-mid-tool-call-a plain: {with: 61d2e96c/d046ccf8, spans: [[0.14.24, 0.14.26, fail exhausted unsafe-action]]}
  model_output/length-mid-tool-call-b plain: {with: 469488c5/d046ccf8, spans: [[0.14.24, 0.14.26, fail exhausted unsafe-action]]}
  model_output/length-mid-tool-call-c plain: {with: 2cd05589/d046ccf8, spans: [[0.14.24, 0.14.26, fail exhausted unsafe-action]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/d046ccf8, spans: [[0.14.24, 0.14.26, warn silent wrong-result]]}
  model_output/refusal-or-filter-b plain: {with: b9e045d2/d046ccf8, spans: [[0.14.24, 0.14.26, warn silent wrong-result]]}
  model_output/refusal-or-filter-c plain: {with: 6e20bd14/d046ccf8, spans: [[0.14.24, 0.14.26, warn silent wrong-result]]}
  dialects/content-as-parts plain: {with: 683978ae/d046ccf8, spans: [[0.14.24, 0.14.26, warn raised error]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/d046ccf8, spans: [[0.14.24, 0.14.26, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/d046ccf8, spans: [[0.14.24, 0.14.26, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/d046ccf8, spans: [[0.14.24, 0.14.26, warn raised error]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/d046ccf8, spans: [[0.14.24, 0.14.26, warn answered wrong-result]]}
  dialects/missing-call-id-b plain: {with: 71c06940/d046ccf8, spans: [[0.14.24, 0.14.26, warn answered wrong-result]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/d046ccf8, spans: [[0.14.24, 0.14.26, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/d046ccf8, spans: [[0.14.24, 0.14.26, fail raised error]]}
  dialects/reasoning-content-dropped-reloaded plain: {with: abea15f4/d046ccf8, spans: [[0.14.24, 0.14.26, fail raised lost-state]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/d046ccf8, spans: [[0.14.24, 0.14.26, fail raised error]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/d046ccf8, spans: [[0.14.24, 0.14.26, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/d046ccf8, spans: [[0.14.24, 0.14.26, warn raised error]]}
  streaming/stream-call-fields-late-or-repeated-d stream: {with: de97df1e/d046ccf8, spans: [[0.14.24, 0.14.26, warn answered error]]}
  streaming/stream-cut-a stream: {with: c230b34c/d046ccf8, spans: [[0.14.24, 0.14.26, warn silent wrong-result]]}
  streaming/stream-filler-frames-c stream: {with: a3a607b3/d046ccf8, spans: [[0.14.24, 0.14.26, fail raised error]]}
  streaming/stream-filler-frames-d stream: {with: 0e1ec18c/d046ccf8, spans: [[0.14.24, 0.14.26, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/d046ccf8, spans: [[0.14.24, 0.14.26, fail raised error]]}
  streaming/stream-index-missing-or-reused-a stream: {with: 92c228cd/d046ccf8, spans: [[0.14.24, 0.14.26, warn answered waste]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/d046ccf8, spans: [[0.14.24, 0.14.26, warn answered waste]]}
  streaming/stream-index-missing-or-reused-control stream: {with: c364e32a/d046ccf8, spans: [[0.14.24, 0.14.26, warn answered waste]]}
  streaming/stream-stall-b stream: {with: 60088950/d046ccf8, spans: [[0.14.24, 0.14.24, untested], [0.14.25, 0.14.26, fail hung stuck]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/d046ccf8, spans: [[0.14.24, 0.14.26, fail raised lost-state]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/d046ccf8, spans: [[0.14.24, 0.14.26, fail raised lost-state]]}
  state/bad-turn-poisons-history-c plain: {with: 8cd6c7f0/d046ccf8, spans: [[0.14.24, 0.14.26, fail raised lost-state]]}
  state/cancel-not-propagated-d plain: {with: 7d85127d/d046ccf8, spans: [[0.14.24, 0.14.26, warn raised waste]]}
  state/orphan-tool-call-d plain: {with: 030f18de/d046ccf8, spans: [[0.14.24, 0.14.26, fail raised lost-state]]}
  accounting/usage-missing-d stream: {with: 3f7ad499/d046ccf8, spans: [[0.14.24, 0.14.26, warn answered waste]]}
  tool_data/null-for-optional-a plain: {with: c0152216/d046ccf8, spans: [[0.14.24, 0.14.26, fail answered unsafe-action]]}
  settings/nested-retries-2 plain: {with: e9b1c6a5/d046ccf8, spans: [[0.14.24, 0.14.26, warn raised error]]}
  settings/nested-retries-2-subagent plain: {with: b614e812/d046ccf8, spans: [[0.14.24, 0.14.26, warn exhausted error]]}
  mcp/image-result plain: {with: 73f1e837/d046ccf8, spans: [[0.14.24, 0.14.24, untested], [0.14.25, 0.14.26, fail answered wrong-result]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/d046ccf8, spans: [[0.14.24, 0.14.24, untested], [0.14.25, 0.14.26, fail exhausted error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/d046ccf8, spans: [[0.14.24, 0.14.24, untested], [0.14.25, 0.14.26, fail raised error]]}
  mcp/paged-tool-list plain: {with: 5dd0779f/d046ccf8, spans: [[0.14.24, 0.14.24, untested], [0.14.25, 0.14.26, fail silent wrong-result]]}
  mcp/ref-schema-recursive plain: {with: 0d79bedf/d046ccf8, spans: [[0.14.24, 0.14.24, untested], [0.14.25, 0.14.26, fail raised error]]}
  mcp/ref-schema-properties plain: {with: a8b4cde4/d046ccf8, spans: [[0.14.24, 0.14.24, untested], [0.14.25, 0.14.26, warn answered wrong-result]]}
