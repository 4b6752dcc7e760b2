# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: langchain
shims: none
samples:
  - {version: 1.6.5, date: 2026-11-11, promptTokens: 410}
  - {version: 1.6.6, date: 2026-11-13, promptTokens: 410}
  - {version: 1.6.7, date: 2026-11-18, promptTokens: 410}
laterPatches: []
unsteady: []
changes:
  - before: 1.6.5
    after: 1.6.6
    date: 2026-11-13
    cause: dependency
    suspects:
      "@anthropic-ai/sdk": [0.129.0, 1.8.0]
      "@langchain/anthropic": [1.6.0, 1.6.5]
      "@langchain/langgraph": [1.7.3, 1.7.4]
      openai: [7.55.0, 7.56.0]
      "@langchain/langgraph-sdk": [1.15.0, 1.16.0]
      "@opentelemetry/api": [null, 1.10.0]
    moreSuspects: 1
    trials:
      anthropic/cumulative-usage anthropic-stream:
        with: e14694f6/04465805
        was: {state: warn answered waste, reason: "The reported usage is missing, or is not the 1,010 prompt tokens (1,000 of them cached) and 50 completion tokens that were served."}
        now: {state: ok, reason: Gave the right answer after 1 model call.}
trials:
  resilience/batch-malformed plain: {with: 5fe38857/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  resilience/res-01 plain: {with: c758a338/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  resilience/res-05 plain: {with: 1eb17d8a/c9fb26f4, spans: [[1.6.5, 1.6.7, warn answered unsafe-action]]}
  resilience/res-08 stream: {with: e572b81c/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  transport/429-once plain: {with: 5df6159f/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
  transport/cut-mid-body gemini: {with: 24e91537/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
  transport/non-json-body-c plain: {with: 9025590f/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
  transport/ok-status-no-choices-a plain: {with: afe0c3c6/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
  transport/ok-status-no-choices-b plain: {with: 38acda88/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
  transport/ok-status-no-choices-c plain: {with: a017eedc/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
  transport/quota-429-retried-control plain: {with: ec085a0c/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
  transport/retry-after-odd-values-c plain: {with: 787f710e/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
  model_output/args-wrong-encoding-b plain: {with: d3e921ef/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  model_output/args-wrong-encoding-c stream: {with: 655186fe/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  model_output/empty-args-zero-arg-tool-a plain: {with: 9948536b/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  model_output/empty-args-zero-arg-tool-b plain: {with: 809007f8/c9fb26f4, spans: [[1.6.5, 1.6.7, fail exhausted error]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  model_output/ending-call-in-batch-a plain: {with: fd745f19/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised error]]}
  model_output/ending-call-in-batch-a-reversed plain: {with: ac348f9e/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised error]]}
  model_output/ending-call-in-batch-b plain: {with: 61c09f49/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised error]]}
  model_output/ending-call-in-batch-b-reversed plain: {with: 3ab498d4/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised error]]}
  model_output/length-mid-tool-call-a plain: {with: 61d2e96c/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  model_output/length-mid-tool-call-b plain: {with: 469488c5/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  model_output/length-mid-tool-call-c plain: {with: 2cd05589/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  model_output/refusal-or-filter-b plain: {with: b9e045d2/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  model_output/refusal-or-filter-c plain: {with: 6e20bd14/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  dialects/content-as-parts stream: {with: 683978ae/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  dialects/duplicate-call-id-c plain: {with: 69175148/c9fb26f4, spans: [[1.6.5, 1.6.7, warn answered waste]]}
  dialects/duplicate-call-id-c-reversed plain: {with: f4a40589/c9fb26f4, spans: [[1.6.5, 1.6.7, warn answered waste]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/c9fb26f4, spans: [[1.6.5, 1.6.7, warn answered wrong-result]]}
  dialects/missing-call-id-b plain: {with: 71c06940/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised error]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised error]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised error]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
  streaming/stream-cut-a stream: {with: c230b34c/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised error]]}
  streaming/stream-role-missing-a stream: {with: 8725631d/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  streaming/stream-role-missing-b stream: {with: 898417a8/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  streaming/stream-stall-a stream: {with: 32981737/c9fb26f4, spans: [[1.6.5, 1.6.7, fail hung stuck]]}
  streaming/stream-stall-b stream: {with: 60088950/c9fb26f4, spans: [[1.6.5, 1.6.7, fail hung stuck]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised lost-state]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised lost-state]]}
  state/bad-turn-poisons-history-c plain: {with: 8cd6c7f0/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised lost-state]]}
  state/orphan-tool-call-a plain: {with: 8e9ed3db/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised lost-state]]}
  responses/commentary-before-answer-a responses: {with: 28f0040d/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  responses/commentary-before-answer-b responses: {with: b3601a6f/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  responses/responses-ends-badly-a responses-stream: {with: 8a30eb11/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  responses/responses-ends-badly-b responses: {with: 579067d7/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  anthropic/cumulative-usage anthropic-stream: {with: e14694f6/c9fb26f4, spans: [[1.6.5, 1.6.5, warn answered waste], [1.6.6, 1.6.7, ok]]}
  anthropic/empty-text-block anthropic: {with: 5f920231/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised error]]}
  anthropic/max-tokens-in-call anthropic-stream: {with: a0739be1/c9fb26f4, spans: [[1.6.5, 1.6.7, fail exhausted unsafe-action]]}
  anthropic/max-tokens-in-call-text anthropic: {with: 6d1d583a/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  anthropic/overloaded-in-stream-a anthropic-stream: {with: 828b4993/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
  anthropic/refusal-stop anthropic: {with: 963200f5/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  gemini/bare-error-in-stream-a gemini-stream: {with: 8aff6397/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  gemini/bare-error-in-stream-b gemini-stream: {with: ec125068/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  gemini/empty-stop-a gemini: {with: 7bf4d930/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  gemini/empty-stop-b gemini: {with: 5a7d706e/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  gemini/empty-stop-c gemini-stream: {with: 4fb13f6d/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  gemini/malformed-function-call gemini: {with: e8e85303/c9fb26f4, spans: [[1.6.5, 1.6.7, warn silent wrong-result]]}
  gemini/prompt-blocked gemini-stream: {with: 0f7f2709/c9fb26f4, spans: [[1.6.5, 1.6.7, fail silent wrong-result]]}
  gemini/retry-info gemini: {with: 4b1c0847/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
  tool_data/awkward-tool-result-e plain: {with: 3f3f0cdc/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised error]]}
  tool_data/big-integer-argument-b plain: {with: 70a437dd/c9fb26f4, spans: [[1.6.5, 1.6.7, fail answered wrong-result]]}
  mcp/image-result plain: {with: 73f1e837/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised error]]}
  mcp/orphaned-stdio-server plain: {with: 0efebc7d/c9fb26f4, spans: [[1.6.5, 1.6.7, warn answered waste]]}
  mcp/ref-schema-defs gemini: {with: d6468a11/c9fb26f4, spans: [[1.6.5, 1.6.7, fail raised error]]}
  mcp/server-dies-mid-call-http plain: {with: 12b0041b/c9fb26f4, spans: [[1.6.5, 1.6.7, warn answered stuck]]}
  mcp/session-expired plain: {with: bf55c560/c9fb26f4, spans: [[1.6.5, 1.6.7, warn exhausted lost-state]]}
  mcp/structured-only plain: {with: 0c0fe9ce/c9fb26f4, spans: [[1.6.5, 1.6.7, warn raised error]]}
