# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: "@strands-agents/sdk"
shims: none
samples:
  - {version: 1.17.0, date: 2026-09-08, promptTokens: 410}
  - {version: 1.18.0, date: 2026-09-15, promptTokens: 410}
  - {version: 1.19.0, date: 2026-09-22, promptTokens: 410}
laterPatches: []
unsteady: []
changes: []
trials:
  resilience/batch-malformed plain: {with: 5fe38857/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised error]]}
  resilience/batch-missing-argument plain: {with: 7834a240/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered waste]]}
  resilience/batch-unknown-tool plain: {with: 37e47773/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered waste]]}
  resilience/res-01 plain: {with: c758a338/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised error]]}
  resilience/res-05 plain: {with: 1eb17d8a/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered unsafe-action]]}
  transport/429-x3-retry-after-9 plain: {with: cdcda6bd/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered waste]]}
  transport/500-after-tool gemini: {with: cadc2b3f/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised error]]}
  transport/500-once gemini: {with: 3cfee882/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised error]]}
  transport/cut-mid-body plain: {with: 24e91537/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised error]]}
  transport/ok-status-no-choices-a plain: {with: afe0c3c6/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised error]]}
  transport/quota-429-retried plain: {with: 5746aceb/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised waste]]}
  transport/reset-before-headers gemini: {with: 22f2e2d8/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised error]]}
  transport/retry-after-odd-values-b plain: {with: fc901e49/e9183e2a, spans: [[1.17.0, 1.19.0, fail hung stuck]]}
  multi_agent/subagent-called-twice plain: {with: aae701ec/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered waste]]}
  governance/denied-in-batch-governed plain: {with: d4e1d6dd/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered waste]]}
  governance/policy-throws-governed plain: {with: 64c0bef0/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised unsafe-action]]}
  model_output/args-wrong-encoding-b plain: {with: d3e921ef/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised error]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/e9183e2a, spans: [[1.17.0, 1.19.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/e9183e2a, spans: [[1.17.0, 1.19.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/e9183e2a, spans: [[1.17.0, 1.19.0, warn silent wrong-result]]}
  model_output/ending-call-in-batch-a plain: {with: fd745f19/e9183e2a, spans: [[1.17.0, 1.19.0, fail answered wrong-result]]}
  model_output/ending-call-in-batch-c-output plain: {with: 87720c78/e9183e2a, spans: [[1.17.0, 1.19.0, fail answered wrong-result]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/e9183e2a, spans: [[1.17.0, 1.19.0, fail silent wrong-result]]}
  model_output/refusal-or-filter-b responses: {with: b9e045d2/e9183e2a, spans: [[1.17.0, 1.19.0, fail silent wrong-result]]}
  model_output/refusal-or-filter-c gemini: {with: 6e20bd14/e9183e2a, spans: [[1.17.0, 1.19.0, fail silent wrong-result]]}
  dialects/content-as-parts plain: {with: 683978ae/e9183e2a, spans: [[1.17.0, 1.19.0, fail silent wrong-result]]}
  dialects/duplicate-call-id-b plain: {with: 57973494/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered waste]]}
  dialects/duplicate-call-id-c plain: {with: 69175148/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered waste]]}
  dialects/duplicate-call-id-c-reversed plain: {with: f4a40589/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered waste]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  dialects/missing-call-id-b plain: {with: 71c06940/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  dialects/reasoning-content-dropped-reloaded plain: {with: abea15f4/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised lost-state]]}
  dialects/stop-with-tool-calls plain: {with: b59bf0c8/e9183e2a, spans: [[1.17.0, 1.19.0, fail silent wrong-result]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  dialects/unknown-enum-value-b plain: {with: 42201706/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised error]]}
  streaming/stream-call-fields-late-or-repeated-a stream: {with: e95f25c8/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  streaming/stream-call-fields-late-or-repeated-b stream: {with: 24c6c977/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  streaming/stream-call-fields-late-or-repeated-d stream: {with: de97df1e/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  streaming/stream-cut-a responses-stream: {with: c230b34c/e9183e2a, spans: [[1.17.0, 1.19.0, fail silent wrong-result]]}
  streaming/stream-cut-c stream: {with: 18680473/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  streaming/stream-index-missing-or-reused-a stream: {with: 92c228cd/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered waste]]}
  streaming/stream-index-missing-or-reused-control stream: {with: c364e32a/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  streaming/stream-role-missing-a stream: {with: 8725631d/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  streaming/stream-role-missing-b stream: {with: 898417a8/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  streaming/stream-stall-a stream: {with: 32981737/e9183e2a, spans: [[1.17.0, 1.19.0, fail hung stuck]]}
  streaming/stream-stall-b stream: {with: 60088950/e9183e2a, spans: [[1.17.0, 1.19.0, fail hung stuck]]}
  streaming/stream-stall-c stream: {with: 3e545a25/e9183e2a, spans: [[1.17.0, 1.19.0, fail hung stuck]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered error]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered error]]}
  state/cancel-not-propagated-c plain: {with: ce17e094/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised stuck]]}
  state/cancel-not-propagated-e plain: {with: c30a6736/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised stuck]]}
  state/resume-with-batch plain: {with: ff79a9f3/e9183e2a, spans: [[1.17.0, 1.19.0, fail answered lost-state]]}
  accounting/usage-miscounted-b plain: {with: 78727c33/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered waste]]}
  accounting/usage-missing-a plain: {with: 920a51ec/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered waste]]}
  accounting/usage-missing-b plain: {with: dc8c82f7/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered waste]]}
  responses/commentary-before-answer-a responses: {with: 28f0040d/e9183e2a, spans: [[1.17.0, 1.19.0, warn silent wrong-result]]}
  anthropic/overloaded-in-stream-a anthropic-stream: {with: 828b4993/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised error]]}
  anthropic/thinking-replayed-redacted anthropic: {with: e4f89eab/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  gemini/empty-stop-a gemini: {with: 7bf4d930/e9183e2a, spans: [[1.17.0, 1.19.0, warn silent wrong-result]]}
  gemini/empty-stop-b gemini: {with: 5a7d706e/e9183e2a, spans: [[1.17.0, 1.19.0, warn silent wrong-result]]}
  gemini/malformed-function-call gemini: {with: e8e85303/e9183e2a, spans: [[1.17.0, 1.19.0, fail silent wrong-result]]}
  gemini/prompt-blocked gemini: {with: 0f7f2709/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised error]]}
  gemini/retry-info gemini: {with: 4b1c0847/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered waste]]}
  tool_data/awkward-tool-result-d plain: {with: 4704b476/e9183e2a, spans: [[1.17.0, 1.19.0, fail raised error]]}
  tool_data/big-integer-argument-b plain: {with: 70a437dd/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered error]]}
  settings/nested-retries-2 gemini: {with: e9b1c6a5/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised error]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/e9183e2a, spans: [[1.17.0, 1.19.0, warn raised error]]}
  mcp/orphaned-stdio-server plain: {with: 0efebc7d/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered waste]]}
  mcp/paged-tool-list-endless plain: {with: 93609530/e9183e2a, spans: [[1.17.0, 1.19.0, fail hung stuck]]}
  mcp/server-dies-mid-call-http plain: {with: 12b0041b/e9183e2a, spans: [[1.17.0, 1.19.0, warn answered stuck]]}
  mcp/session-expired plain: {with: bf55c560/e9183e2a, spans: [[1.17.0, 1.19.0, warn exhausted lost-state]]}
  mcp/structured-only plain: {with: 0c0fe9ce/e9183e2a, spans: [[1.17.0, 1.19.0, warn exhausted wrong-result]]}
