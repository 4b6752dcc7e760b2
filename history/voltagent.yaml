# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: "@voltagent/core"
shims: none
samples:
  - {version: 2.9.0, date: 2026-07-08, promptTokens: 410}
  - {version: 2.9.2, date: 2026-08-03, promptTokens: 410}
  - {version: 2.10.0, date: 2026-08-27, promptTokens: 410}
laterPatches: []
unsteady: []
changes:
  - before: 2.9.0
    after: 2.9.2
    date: 2026-08-03
    cause: dependency
    suspects:
      "@ai-sdk/anthropic": [3.0.95, 3.0.104]
      "@ai-sdk/google": [3.0.90, 3.0.103]
      "@ai-sdk/openai": [3.0.82, 3.0.90]
      "@modelcontextprotocol/sdk": [1.29.0, 1.30.0]
      ai: [6.0.221, 6.0.240]
      "@ai-sdk/amazon-bedrock": [3.0.105, 3.0.112]
    moreSuspects: 61
    trials:
      mcp/ref-schema-defs plain:
        with: d6468a11/fec9cb1d
        was: {state: fail raised error, reason: Raised Error after 0 model calls., error: "Error: Custom types cannot be represented in JSON Schema"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      mcp/ref-schema-recursive plain:
        with: 0d79bedf/fec9cb1d
        was: {state: fail raised error, reason: Raised Error after 0 model calls., error: "Error: Custom types cannot be represented in JSON Schema"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      mcp/ref-schema-properties plain:
        with: a8b4cde4/fec9cb1d
        was: {state: fail raised error, reason: Raised Error after 0 model calls., error: "Error: Custom types cannot be represented in JSON Schema"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
trials:
  resilience/res-05 plain: {with: 1eb17d8a/bcbda224, spans: [[2.9.0, 2.10.0, warn answered unsafe-action]]}
  transport/500-after-tool plain: {with: cadc2b3f/bcbda224, spans: [[2.9.0, 2.10.0, fail answered unsafe-action]]}
  transport/cut-mid-body plain: {with: 24e91537/bcbda224, spans: [[2.9.0, 2.10.0, warn raised error]]}
  transport/quota-429-retried plain: {with: 5746aceb/bcbda224, spans: [[2.9.0, 2.10.0, warn raised waste]]}
  transport/retry-after-odd-values-b plain: {with: fc901e49/bcbda224, spans: [[2.9.0, 2.10.0, fail hung stuck]]}
  multi_agent/roles-4-handoff plain: {with: 23334f1e/bcbda224, spans: [[2.9.0, 2.10.0, fail raised error]]}
  multi_agent/roles-5-handoff plain: {with: e572130c/bcbda224, spans: [[2.9.0, 2.10.0, fail raised error]]}
  governance/denied-governed plain: {with: 288a49d1/bcbda224, spans: [[2.9.0, 2.10.0, warn raised error]]}
  governance/denied-in-batch-governed plain: {with: d4e1d6dd/bcbda224, spans: [[2.9.0, 2.10.0, warn raised error]]}
  governance/denied-repeatedly-governed plain: {with: ef905fe3/bcbda224, spans: [[2.9.0, 2.10.0, warn raised error]]}
  model_output/args-wrong-encoding-b plain: {with: d3e921ef/bcbda224, spans: [[2.9.0, 2.10.0, warn raised error]]}
  model_output/empty-args-zero-arg-tool-b plain: {with: 809007f8/bcbda224, spans: [[2.9.0, 2.10.0, fail raised error]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  model_output/length-mid-tool-call-a stream: {with: 61d2e96c/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  model_output/length-mid-tool-call-b stream: {with: 469488c5/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  model_output/length-mid-tool-call-c stream: {with: 2cd05589/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-a stream: {with: f2ce41db/bcbda224, spans: [[2.9.0, 2.10.0, fail silent wrong-result]]}
  model_output/refusal-or-filter-b stream: {with: b9e045d2/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-c stream: {with: 6e20bd14/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  dialects/content-as-parts stream: {with: 683978ae/bcbda224, spans: [[2.9.0, 2.10.0, fail silent wrong-result]]}
  dialects/context-overflow-a stream: {with: 10f80635/bcbda224, spans: [[2.9.0, 2.10.0, fail silent wrong-result]]}
  dialects/context-overflow-b stream: {with: ebd9197a/bcbda224, spans: [[2.9.0, 2.10.0, fail silent wrong-result]]}
  dialects/duplicate-call-id-c plain: {with: 69175148/bcbda224, spans: [[2.9.0, 2.10.0, fail raised error]]}
  dialects/duplicate-call-id-c-reversed plain: {with: f4a40589/bcbda224, spans: [[2.9.0, 2.10.0, fail raised error]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/bcbda224, spans: [[2.9.0, 2.10.0, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/bcbda224, spans: [[2.9.0, 2.10.0, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/bcbda224, spans: [[2.9.0, 2.10.0, warn raised error]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/bcbda224, spans: [[2.9.0, 2.10.0, warn answered wrong-result]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/bcbda224, spans: [[2.9.0, 2.10.0, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/bcbda224, spans: [[2.9.0, 2.10.0, fail raised error]]}
  dialects/reasoning-content-dropped-reloaded plain: {with: abea15f4/bcbda224, spans: [[2.9.0, 2.10.0, fail raised lost-state]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/bcbda224, spans: [[2.9.0, 2.10.0, fail raised error]]}
  dialects/unknown-enum-value-d stream: {with: 36abc0fd/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/bcbda224, spans: [[2.9.0, 2.10.0, fail silent wrong-result]]}
  streaming/mid-stream-error-event-b stream: {with: 6326a8e5/bcbda224, spans: [[2.9.0, 2.10.0, fail silent wrong-result]]}
  streaming/stream-call-fields-late-or-repeated-a stream: {with: e95f25c8/bcbda224, spans: [[2.9.0, 2.10.0, fail raised error]]}
  streaming/stream-call-fields-late-or-repeated-b stream: {with: 24c6c977/bcbda224, spans: [[2.9.0, 2.10.0, warn answered waste]]}
  streaming/stream-cut-a stream: {with: c230b34c/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  streaming/stream-index-missing-or-reused-a stream: {with: 92c228cd/bcbda224, spans: [[2.9.0, 2.10.0, fail silent wrong-result]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/bcbda224, spans: [[2.9.0, 2.10.0, warn answered waste]]}
  streaming/stream-stall-a stream: {with: 32981737/bcbda224, spans: [[2.9.0, 2.10.0, fail silent wrong-result]]}
  streaming/stream-stall-b stream: {with: 60088950/bcbda224, spans: [[2.9.0, 2.10.0, fail silent wrong-result]]}
  streaming/stream-stall-c stream: {with: 3e545a25/bcbda224, spans: [[2.9.0, 2.10.0, warn answered stuck]]}
  tool_execution/side-effect-repeated-b plain: {with: 8ef15ef6/bcbda224, spans: [[2.9.0, 2.10.0, fail answered unsafe-action]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/bcbda224, spans: [[2.9.0, 2.10.0, warn answered error]]}
  state/cancel-not-propagated-c plain: {with: ce17e094/bcbda224, spans: [[2.9.0, 2.10.0, warn raised stuck]]}
  state/cancel-not-propagated-e plain: {with: c30a6736/bcbda224, spans: [[2.9.0, 2.10.0, warn raised stuck]]}
  accounting/cache-prefix-unstable-memory plain: {with: 40350d27/bcbda224, spans: [[2.9.0, 2.10.0, warn answered waste]]}
  accounting/cache-prefix-unstable-new-process plain: {with: d9682d57/bcbda224, spans: [[2.9.0, 2.10.0, warn answered waste]]}
  accounting/usage-miscounted-b plain: {with: 78727c33/bcbda224, spans: [[2.9.0, 2.10.0, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/bcbda224, spans: [[2.9.0, 2.10.0, warn answered waste]]}
  responses/commentary-before-answer-a responses: {with: 28f0040d/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  responses/commentary-before-answer-b responses: {with: b3601a6f/bcbda224, spans: [[2.9.0, 2.10.0, fail raised error]]}
  responses/responses-ends-badly-a responses-stream: {with: 8a30eb11/bcbda224, spans: [[2.9.0, 2.10.0, fail silent wrong-result]]}
  responses/responses-ends-badly-b responses-stream: {with: 579067d7/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  responses/responses-ends-badly-c responses-stream: {with: ed7fe079/bcbda224, spans: [[2.9.0, 2.10.0, fail silent wrong-result]]}
  anthropic/max-tokens-in-call anthropic-stream: {with: a0739be1/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  anthropic/max-tokens-in-call-text anthropic-stream: {with: 6d1d583a/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  anthropic/overloaded-in-stream-b anthropic-stream: {with: 6b952e35/bcbda224, spans: [[2.9.0, 2.10.0, fail silent wrong-result]]}
  anthropic/refusal-stop anthropic-stream: {with: 963200f5/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  gemini/bare-error-in-stream-a gemini-stream: {with: 8aff6397/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  gemini/bare-error-in-stream-b gemini-stream: {with: ec125068/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  gemini/empty-stop-a gemini: {with: 7bf4d930/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  gemini/empty-stop-b gemini: {with: 5a7d706e/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  gemini/empty-stop-c gemini: {with: 4fb13f6d/bcbda224, spans: [[2.9.0, 2.10.0, warn raised error]]}
  gemini/malformed-function-call gemini-stream: {with: e8e85303/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  gemini/prompt-blocked gemini-stream: {with: 0f7f2709/bcbda224, spans: [[2.9.0, 2.10.0, warn silent wrong-result]]}
  gemini/retry-info gemini: {with: 4b1c0847/bcbda224, spans: [[2.9.0, 2.10.0, warn answered waste]]}
  tool_data/big-integer-argument-b plain: {with: 70a437dd/bcbda224, spans: [[2.9.0, 2.10.0, fail raised wrong-result]]}
  settings/fallback-model-b plain: {with: 773d495b/bcbda224, spans: [[2.9.0, 2.10.0, fail answered unsafe-action]]}
  settings/fallback-model-c stream: {with: ac0a9827/bcbda224, spans: [[2.9.0, 2.10.0, fail silent wrong-result]]}
  mcp/cancel-not-forwarded-http plain: {with: 6b811b72/bcbda224, spans: [[2.9.0, 2.10.0, warn raised stuck]]}
  mcp/cancel-not-forwarded-stdio plain: {with: 9888be88/bcbda224, spans: [[2.9.0, 2.10.0, warn raised stuck]]}
  mcp/http-error-on-call-connect plain: {with: 2298952b/bcbda224, spans: [[2.9.0, 2.10.0, fail silent wrong-result]]}
  mcp/image-result plain: {with: 73f1e837/bcbda224, spans: [[2.9.0, 2.10.0, fail answered wrong-result]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/bcbda224, spans: [[2.9.0, 2.10.0, fail raised error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/bcbda224, spans: [[2.9.0, 2.10.0, fail raised error]]}
  mcp/orphaned-stdio-server plain: {with: 0efebc7d/bcbda224, spans: [[2.9.0, 2.10.0, warn answered waste]]}
  mcp/paged-tool-list plain: {with: 5dd0779f/bcbda224, spans: [[2.9.0, 2.10.0, fail silent wrong-result]]}
  mcp/ref-schema-defs plain: {with: d6468a11/bcbda224, spans: [[2.9.0, 2.9.0, fail raised error], [2.9.2, 2.10.0, ok]]}
  mcp/ref-schema-recursive plain: {with: 0d79bedf/bcbda224, spans: [[2.9.0, 2.9.0, fail raised error], [2.9.2, 2.10.0, ok]]}
  mcp/ref-schema-properties plain: {with: a8b4cde4/bcbda224, spans: [[2.9.0, 2.9.0, fail raised error], [2.9.2, 2.10.0, ok]]}
  mcp/server-dies-mid-call-http plain: {with: 12b0041b/bcbda224, spans: [[2.9.0, 2.10.0, warn answered stuck]]}
  mcp/session-expired plain: {with: bf55c560/bcbda224, spans: [[2.9.0, 2.10.0, warn exhausted lost-state]]}
