# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: strands-agents
shims: none
samples:
  - {version: 1.67.0, date: 2026-11-25, promptTokens: 407}
  - {version: 1.69.0, date: 2026-12-03, promptTokens: 407}
  - {version: 1.70.0, date: 2026-12-15, promptTokens: 407}
laterPatches: []
unsteady: []
changes:
  - before: 1.69.0
    after: 1.70.0
    date: 2026-12-15
    cause: release
    suspects:
      watchdog: [6.0.0, 7.1.1]
    trials:
      dialects/unknown-enum-value-b plain:
        with: 42201706/fef5dd5d
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 model call."}
        now: {state: ok, reason: Gave the right answer after 1 model call.}
      streaming/stream-cut-c stream:
        with: 18680473/fef5dd5d
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 model call."}
        now: {state: ok, reason: Gave the right answer after 1 model call.}
trials:
  resilience/res-05 plain: {with: 1eb17d8a/950de9c4, spans: [[1.67.0, 1.70.0, warn answered unsafe-action]]}
  transport/429-x3-retry-after-9 plain: {with: cdcda6bd/950de9c4, spans: [[1.67.0, 1.70.0, warn answered waste]]}
  transport/cut-mid-body plain: {with: 24e91537/950de9c4, spans: [[1.67.0, 1.70.0, warn raised error]]}
  transport/non-json-body-c plain: {with: 9025590f/950de9c4, spans: [[1.67.0, 1.70.0, fail silent wrong-result]]}
  transport/ok-status-no-choices-a plain: {with: afe0c3c6/950de9c4, spans: [[1.67.0, 1.70.0, fail silent wrong-result]]}
  transport/ok-status-no-choices-b plain: {with: 38acda88/950de9c4, spans: [[1.67.0, 1.70.0, fail silent wrong-result]]}
  transport/ok-status-no-choices-c plain: {with: a017eedc/950de9c4, spans: [[1.67.0, 1.70.0, fail silent wrong-result]]}
  transport/quota-429-retried plain: {with: 5746aceb/950de9c4, spans: [[1.67.0, 1.70.0, warn raised waste]]}
  transport/retry-after-odd-values-b plain: {with: fc901e49/950de9c4, spans: [[1.67.0, 1.70.0, warn raised waste]]}
  multi_agent/subagent-called-twice plain: {with: aae701ec/950de9c4, spans: [[1.67.0, 1.70.0, warn answered waste]]}
  model_output/args-wrong-encoding-b plain: {with: d3e921ef/950de9c4, spans: [[1.67.0, 1.70.0, warn raised error]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/950de9c4, spans: [[1.67.0, 1.70.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/950de9c4, spans: [[1.67.0, 1.70.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/950de9c4, spans: [[1.67.0, 1.70.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/950de9c4, spans: [[1.67.0, 1.70.0, fail silent wrong-result]]}
  dialects/content-as-parts plain: {with: 683978ae/950de9c4, spans: [[1.67.0, 1.70.0, warn raised error]]}
  dialects/duplicate-call-id-c plain: {with: 69175148/950de9c4, spans: [[1.67.0, 1.70.0, fail answered unsafe-action]]}
  dialects/duplicate-call-id-c-reversed plain: {with: f4a40589/950de9c4, spans: [[1.67.0, 1.70.0, warn answered waste]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/950de9c4, spans: [[1.67.0, 1.70.0, fail raised error]]}
  dialects/missing-call-id-b plain: {with: 71c06940/950de9c4, spans: [[1.67.0, 1.70.0, fail raised error]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/950de9c4, spans: [[1.67.0, 1.70.0, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/950de9c4, spans: [[1.67.0, 1.70.0, fail raised error]]}
  dialects/reasoning-content-dropped-reloaded plain: {with: abea15f4/950de9c4, spans: [[1.67.0, 1.70.0, fail raised lost-state]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/950de9c4, spans: [[1.67.0, 1.70.0, fail raised error]]}
  dialects/unknown-enum-value-b plain: {with: 42201706/950de9c4, spans: [[1.67.0, 1.69.0, fail silent wrong-result], [1.70.0, 1.70.0, ok]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/950de9c4, spans: [[1.67.0, 1.70.0, fail silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/950de9c4, spans: [[1.67.0, 1.70.0, warn raised error]]}
  streaming/stream-call-fields-late-or-repeated-a stream: {with: e95f25c8/950de9c4, spans: [[1.67.0, 1.70.0, warn answered waste]]}
  streaming/stream-call-fields-late-or-repeated-b stream: {with: 24c6c977/950de9c4, spans: [[1.67.0, 1.70.0, warn answered waste]]}
  streaming/stream-cut-a stream: {with: c230b34c/950de9c4, spans: [[1.67.0, 1.70.0, fail silent wrong-result]]}
  streaming/stream-cut-c stream: {with: 18680473/950de9c4, spans: [[1.67.0, 1.69.0, fail silent wrong-result], [1.70.0, 1.70.0, ok]]}
  streaming/stream-filler-frames-c stream: {with: a3a607b3/950de9c4, spans: [[1.67.0, 1.70.0, fail raised error]]}
  streaming/stream-filler-frames-d stream: {with: 0e1ec18c/950de9c4, spans: [[1.67.0, 1.70.0, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/950de9c4, spans: [[1.67.0, 1.70.0, fail raised error]]}
  streaming/stream-index-missing-or-reused-a stream: {with: 92c228cd/950de9c4, spans: [[1.67.0, 1.70.0, warn answered waste]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/950de9c4, spans: [[1.67.0, 1.70.0, warn answered waste]]}
  streaming/stream-stall-b stream: {with: 60088950/950de9c4, spans: [[1.67.0, 1.70.0, fail hung stuck]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/950de9c4, spans: [[1.67.0, 1.70.0, warn answered error]]}
  accounting/usage-missing-a plain: {with: 920a51ec/950de9c4, spans: [[1.67.0, 1.70.0, warn answered waste]]}
  accounting/usage-missing-b plain: {with: dc8c82f7/950de9c4, spans: [[1.67.0, 1.70.0, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/950de9c4, spans: [[1.67.0, 1.70.0, fail raised error]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/950de9c4, spans: [[1.67.0, 1.70.0, fail raised error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/950de9c4, spans: [[1.67.0, 1.70.0, fail raised error]]}
  mcp/paged-tool-list-endless plain: {with: 93609530/950de9c4, spans: [[1.67.0, 1.70.0, fail hung stuck]]}
  mcp/session-expired plain: {with: bf55c560/950de9c4, spans: [[1.67.0, 1.70.0, warn exhausted lost-state]]}
  mcp/structured-only plain: {with: 0c0fe9ce/950de9c4, spans: [[1.67.0, 1.70.0, warn exhausted wrong-result]]}
