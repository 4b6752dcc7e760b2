# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: haystack-ai
shims: none
samples:
  - {version: 3.3.0, date: 2026-10-01, promptTokens: 407}
  - {version: 3.4.0, date: 2026-10-15, promptTokens: 407}
  - {version: 3.4.1, date: 2026-10-21, promptTokens: 407}
laterPatches: []
unsteady: []
changes:
  - before: 3.3.0
    after: 3.4.0
    date: 2026-10-15
    cause: release
    trials:
      model_output/args-wrong-encoding-b plain:
        with: d3e921ef/a8116782
        was: {state: warn raised error, reason: Raised TypeError after 1 model call., error: "TypeError: the JSON object must be str, bytes or bytearray, not dict"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      model_output/empty-args-zero-arg-tool-a plain:
        with: 9948536b/a8116782
        was: {state: fail exhausted error, reason: The tool never ran.}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      model_output/empty-args-zero-arg-tool-b plain:
        with: 809007f8/a8116782
        was: {state: fail raised error, reason: The tool never ran., error: "TypeError: the JSON object must be str, bytes or bytearray, not NoneType"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
trials:
  resilience/batch-malformed plain: {with: 5fe38857/a8116782, spans: [[3.3.0, 3.4.1, warn exhausted error]]}
  resilience/res-01 plain: {with: c758a338/a8116782, spans: [[3.3.0, 3.4.1, warn exhausted error]]}
  resilience/res-08 plain: {with: e572b81c/a8116782, spans: [[3.3.0, 3.4.1, warn raised error]]}
  transport/ok-status-no-choices-a plain: {with: afe0c3c6/a8116782, spans: [[3.3.0, 3.4.1, warn raised error]]}
  transport/ok-status-no-choices-b plain: {with: 38acda88/a8116782, spans: [[3.3.0, 3.4.1, warn raised error]]}
  transport/quota-429-retried plain: {with: 5746aceb/a8116782, spans: [[3.3.0, 3.4.1, warn raised waste]]}
  structured_output/wrapped-structured-output-a plain: {with: 61bf0e25/a8116782, spans: [[3.3.0, 3.4.1, warn raised error]]}
  structured_output/wrapped-structured-output-b plain: {with: b12d0f05/a8116782, spans: [[3.3.0, 3.4.1, warn raised error]]}
  structured_output/wrapped-structured-output-c plain: {with: f3dda86d/a8116782, spans: [[3.3.0, 3.4.1, warn raised error]]}
  model_output/args-wrong-encoding-a plain: {with: 6a3b596e/a8116782, spans: [[3.3.0, 3.4.1, fail answered unsafe-action]]}
  model_output/args-wrong-encoding-b plain: {with: d3e921ef/a8116782, spans: [[3.3.0, 3.3.0, warn raised error], [3.4.0, 3.4.1, ok]]}
  model_output/args-wrong-encoding-b stream: {with: d3e921ef/a8116782, spans: [[3.3.0, 3.4.1, warn raised error]]}
  model_output/args-wrong-encoding-c plain: {with: 655186fe/a8116782, spans: [[3.3.0, 3.4.1, warn raised error]]}
  model_output/empty-args-zero-arg-tool-a plain: {with: 9948536b/a8116782, spans: [[3.3.0, 3.3.0, fail exhausted error], [3.4.0, 3.4.1, ok]]}
  model_output/empty-args-zero-arg-tool-b plain: {with: 809007f8/a8116782, spans: [[3.3.0, 3.3.0, fail raised error], [3.4.0, 3.4.1, ok]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/a8116782, spans: [[3.3.0, 3.4.1, warn exhausted error]]}
  dialects/content-as-parts plain: {with: 683978ae/a8116782, spans: [[3.3.0, 3.4.1, warn silent wrong-result]]}
  dialects/duplicate-call-id-c plain: {with: 69175148/a8116782, spans: [[3.3.0, 3.4.1, fail raised error]]}
  dialects/duplicate-call-id-c-reversed plain: {with: f4a40589/a8116782, spans: [[3.3.0, 3.4.1, fail raised error]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/a8116782, spans: [[3.3.0, 3.4.1, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/a8116782, spans: [[3.3.0, 3.4.1, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/a8116782, spans: [[3.3.0, 3.4.1, warn raised error]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/a8116782, spans: [[3.3.0, 3.4.1, warn answered wrong-result]]}
  dialects/missing-call-id-b plain: {with: 71c06940/a8116782, spans: [[3.3.0, 3.4.1, fail raised error]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/a8116782, spans: [[3.3.0, 3.4.1, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/a8116782, spans: [[3.3.0, 3.4.1, fail raised error]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/a8116782, spans: [[3.3.0, 3.4.1, fail raised error]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/a8116782, spans: [[3.3.0, 3.4.1, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/a8116782, spans: [[3.3.0, 3.4.1, warn raised error]]}
  streaming/stream-call-fields-late-or-repeated-d stream: {with: de97df1e/a8116782, spans: [[3.3.0, 3.4.1, warn answered waste]]}
  streaming/stream-cut-a stream: {with: c230b34c/a8116782, spans: [[3.3.0, 3.4.1, warn silent wrong-result]]}
  streaming/stream-filler-frames-c stream: {with: a3a607b3/a8116782, spans: [[3.3.0, 3.4.1, fail raised error]]}
  streaming/stream-filler-frames-d stream: {with: 0e1ec18c/a8116782, spans: [[3.3.0, 3.4.1, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/a8116782, spans: [[3.3.0, 3.4.1, fail raised error]]}
  streaming/stream-index-missing-or-reused-a stream: {with: 92c228cd/a8116782, spans: [[3.3.0, 3.4.1, fail raised error]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/a8116782, spans: [[3.3.0, 3.4.1, warn answered waste]]}
  streaming/stream-stall-b stream: {with: 60088950/a8116782, spans: [[3.3.0, 3.4.1, fail hung stuck]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/a8116782, spans: [[3.3.0, 3.4.1, warn answered error]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/a8116782, spans: [[3.3.0, 3.4.1, warn answered error]]}
  state/bad-turn-poisons-history-c plain: {with: 8cd6c7f0/a8116782, spans: [[3.3.0, 3.4.1, warn answered error]]}
  state/work-lost-on-failure-a plain: {with: c1b1fe14/a8116782, spans: [[3.3.0, 3.4.1, warn answered lost-state]]}
  state/work-lost-on-failure-b plain: {with: f72cf332/a8116782, spans: [[3.3.0, 3.4.1, warn answered lost-state]]}
  accounting/usage-miscounted-b plain: {with: 78727c33/a8116782, spans: [[3.3.0, 3.4.1, warn answered waste]]}
  accounting/usage-missing-d stream: {with: 3f7ad499/a8116782, spans: [[3.3.0, 3.4.1, warn answered waste]]}
  tool_data/null-for-optional-a plain: {with: c0152216/a8116782, spans: [[3.3.0, 3.4.1, fail answered unsafe-action]]}
  mcp/cancel-not-forwarded-http plain: {with: 6b811b72/a8116782, spans: [[3.3.0, 3.4.1, warn raised waste]]}
  mcp/cancel-not-forwarded-stdio plain: {with: 9888be88/a8116782, spans: [[3.3.0, 3.4.1, warn raised waste]]}
  mcp/image-result plain: {with: 73f1e837/a8116782, spans: [[3.3.0, 3.4.1, fail answered wrong-result]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/a8116782, spans: [[3.3.0, 3.4.1, fail raised error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/a8116782, spans: [[3.3.0, 3.4.1, fail raised error]]}
  mcp/paged-tool-list plain: {with: 5dd0779f/a8116782, spans: [[3.3.0, 3.4.1, fail silent wrong-result]]}
  mcp/server-dies-mid-call-http plain: {with: 12b0041b/a8116782, spans: [[3.3.0, 3.4.1, fail answered unsafe-action]]}
  mcp/session-expired plain: {with: bf55c560/a8116782, spans: [[3.3.0, 3.4.1, warn exhausted lost-state]]}
