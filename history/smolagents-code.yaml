# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: smolagents
shims: none
samples:
  - {version: 1.24.0, date: 2026-01-16, promptTokens: 4373}
  - {version: 1.25.0, date: 2026-05-14, promptTokens: 4373}
  - {version: 1.26.0, date: 2026-05-29, promptTokens: 4373}
laterPatches: []
unsteady: []
changes:
  - before: 1.24.0
    after: 1.25.0
    date: 2026-05-14
    cause: dependency
    suspects:
      litellm: [1.80.16, 1.84.0]
      mcp: [1.25.0, 1.27.1]
      openai: [2.15.0, 2.36.0]
      aiohttp: [3.13.3, 3.13.5]
      anyio: [4.12.1, 4.13.0]
      attrs: [25.4.0, 26.1.0]
    moreSuspects: 37
    trials:
      settings/fallback-model-c stream:
        with: ac0a9827/962eaa86
        was: {state: warn raised error, reason: Raised AgentGenerationError after 1 attempt., error: "AgentGenerationError: Error in generating model output:\nlitellm.APIConnectionError: APIConnectionError: OpenAIException - The model is overloaded."}
        now: {state: fail hung stuck, reason: Had not returned when stopped after 122 s and 36 attempts.}
trials:
  resilience/batch-malformed plain: {with: 5fe38857/8214be4a, spans: [[1.24.0, 1.26.0, warn answered waste]]}
  transport/429-forever plain: {with: fc554521/8214be4a, spans: [[1.24.0, 1.26.0, fail hung stuck]]}
  transport/429-once anthropic: {with: 5df6159f/8214be4a, spans: [[1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, fail hung stuck]]}
  transport/429-x3 plain: {with: c39a9509/8214be4a, spans: [[1.24.0, 1.26.0, fail answered stuck]]}
  transport/429-x3-retry-after-2 plain: {with: a45a1f1c/8214be4a, spans: [[1.24.0, 1.26.0, fail answered stuck]]}
  transport/429-x3-retry-after-9 plain: {with: cdcda6bd/8214be4a, spans: [[1.24.0, 1.26.0, fail answered stuck]]}
  transport/500-after-tool anthropic: {with: cadc2b3f/8214be4a, spans: [[1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn raised error]]}
  transport/500-mentions-rate-limit plain: {with: 85464ea5/8214be4a, spans: [[1.24.0, 1.26.0, fail answered stuck]]}
  transport/500-once anthropic: {with: 3cfee882/8214be4a, spans: [[1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn raised error]]}
  transport/cut-mid-body anthropic: {with: 24e91537/8214be4a, spans: [[1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn raised error]]}
  transport/non-json-body-c plain: {with: 9025590f/8214be4a, spans: [[1.24.0, 1.26.0, warn raised error]]}
  transport/ok-status-no-choices-a plain: {with: afe0c3c6/8214be4a, spans: [[1.24.0, 1.26.0, warn raised error]]}
  transport/ok-status-no-choices-b plain: {with: 38acda88/8214be4a, spans: [[1.24.0, 1.26.0, warn raised error]]}
  transport/ok-status-no-choices-c plain: {with: a017eedc/8214be4a, spans: [[1.24.0, 1.26.0, warn raised error]]}
  transport/quota-429-retried plain: {with: 5746aceb/8214be4a, spans: [[1.24.0, 1.26.0, fail hung stuck]]}
  transport/reset-before-headers anthropic: {with: 22f2e2d8/8214be4a, spans: [[1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn raised error]]}
  transport/retry-after-3 anthropic: {with: 93d4fcd7/8214be4a, spans: [[1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, fail hung stuck]]}
  transport/retry-after-odd-values-b plain: {with: fc901e49/8214be4a, spans: [[1.24.0, 1.26.0, fail hung stuck]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/8214be4a, spans: [[1.24.0, 1.26.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-b plain: {with: b9e045d2/8214be4a, spans: [[1.24.0, 1.26.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-c plain: {with: 6e20bd14/8214be4a, spans: [[1.24.0, 1.26.0, warn silent wrong-result]]}
  dialects/unrequested-field-rejected-a plain: {with: 221e04d4/8214be4a, spans: [[1.24.0, 1.26.0, fail raised error]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/8214be4a, spans: [[1.24.0, 1.26.0, warn raised error]]}
  streaming/stream-error-swallowed-429 stream: {with: f610377a/8214be4a, spans: [[1.24.0, 1.26.0, fail hung stuck]]}
  streaming/stream-filler-frames-b stream: {with: 33535ea8/8214be4a, spans: [[1.24.0, 1.26.0, fail raised error]]}
  streaming/stream-filler-frames-c stream: {with: a3a607b3/8214be4a, spans: [[1.24.0, 1.26.0, fail raised error]]}
  streaming/stream-filler-frames-d stream: {with: 0e1ec18c/8214be4a, spans: [[1.24.0, 1.26.0, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/8214be4a, spans: [[1.24.0, 1.26.0, fail raised error]]}
  streaming/stream-stall-b stream: {with: 60088950/8214be4a, spans: [[1.24.0, 1.26.0, fail hung stuck]]}
  accounting/budget-3 plain: {with: 9c85fff2/8214be4a, spans: [[1.24.0, 1.26.0, warn silent wrong-result]]}
  accounting/budget-6 plain: {with: 5a0126c4/8214be4a, spans: [[1.24.0, 1.26.0, warn silent wrong-result]]}
  accounting/silent-step-cap-3 plain: {with: 5b9ca9f5/8214be4a, spans: [[1.24.0, 1.26.0, warn silent wrong-result]]}
  accounting/usage-miscounted-a stream: {with: 7384e270/8214be4a, spans: [[1.24.0, 1.26.0, warn answered waste]]}
  accounting/usage-miscounted-b plain: {with: 78727c33/8214be4a, spans: [[1.24.0, 1.26.0, warn answered waste]]}
  accounting/usage-missing-a plain: {with: 920a51ec/8214be4a, spans: [[1.24.0, 1.26.0, fail raised error]]}
  accounting/usage-missing-b plain: {with: dc8c82f7/8214be4a, spans: [[1.24.0, 1.26.0, fail raised error]]}
  accounting/usage-missing-c plain: {with: d8deb207/8214be4a, spans: [[1.24.0, 1.26.0, fail raised error]]}
  anthropic/max-tokens-in-call-text anthropic: {with: 6d1d583a/8214be4a, spans: [[1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn silent wrong-result]]}
  anthropic/overloaded-in-stream-a anthropic-stream: {with: 828b4993/8214be4a, spans: [[1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn raised error]]}
  anthropic/refusal-stop anthropic: {with: 963200f5/8214be4a, spans: [[1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn silent wrong-result]]}
  gemini/prompt-blocked gemini: {with: 0f7f2709/8214be4a, spans: [[1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn silent wrong-result]]}
  gemini/retry-info gemini: {with: 4b1c0847/8214be4a, spans: [[1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, fail hung stuck]]}
  tool_data/null-for-optional-a plain: {with: c0152216/8214be4a, spans: [[1.24.0, 1.26.0, fail answered unsafe-action]]}
  tool_data/rich-parameters plain: {with: 0b7960fb/8214be4a, spans: [[1.24.0, 1.26.0, warn answered error]]}
  settings/fallback-model-c stream: {with: ac0a9827/8214be4a, spans: [[1.24.0, 1.24.0, warn raised error], [1.25.0, 1.26.0, fail hung stuck]]}
  settings/nested-retries-0-429 plain: {with: d0365023/8214be4a, spans: [[1.24.0, 1.26.0, fail hung stuck]]}
  mcp/http-error-on-call plain: {with: 6d977809/8214be4a, spans: [[1.24.0, 1.26.0, fail hung stuck]]}
  mcp/http-error-on-call-connect plain: {with: 2298952b/8214be4a, spans: [[1.24.0, 1.26.0, warn raised stuck]]}
  mcp/image-result plain: {with: 73f1e837/8214be4a, spans: [[1.24.0, 1.26.0, warn answered wrong-result]]}
  mcp/paged-tool-list plain: {with: 5dd0779f/8214be4a, spans: [[1.24.0, 1.26.0, fail silent wrong-result]]}
  mcp/ref-schema-defs plain: {with: d6468a11/8214be4a, spans: [[1.24.0, 1.26.0, warn answered wrong-result]]}
  mcp/ref-schema-recursive plain: {with: 0d79bedf/8214be4a, spans: [[1.24.0, 1.26.0, warn answered wrong-result]]}
  mcp/ref-schema-properties plain: {with: a8b4cde4/8214be4a, spans: [[1.24.0, 1.26.0, warn answered wrong-result]]}
  mcp/server-dies-mid-call-http plain: {with: 12b0041b/8214be4a, spans: [[1.24.0, 1.26.0, fail hung stuck]]}
  mcp/session-expired plain: {with: bf55c560/8214be4a, spans: [[1.24.0, 1.26.0, warn silent wrong-result]]}
  mcp/structured-only plain: {with: 0c0fe9ce/8214be4a, spans: [[1.24.0, 1.26.0, warn silent wrong-result]]}
