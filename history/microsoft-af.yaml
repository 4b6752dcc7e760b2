# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: agent-framework-core
shims: none
samples:
  - {version: 1.22.0, date: 2026-10-15, promptTokens: 406}
  - {version: 1.23.0, date: 2026-10-22, promptTokens: 406}
  - {version: 1.26.0, date: 2026-11-12, promptTokens: 408}
laterPatches: []
unsteady: []
changes:
  - before: 1.23.0
    after: 1.26.0
    date: 2026-11-12
    cause: release
    suspects:
      agent-framework-anthropic: [1.0.0b261022, 1.0.0b261112]
      agent-framework-gemini: [1.0.0b261022, 1.0.0b261112]
      agent-framework-openai: [1.17.0, 1.18.2]
      anthropic: [1.17.0, 2.8.0]
      google-genai: [2.32.0, 3.2.0]
      httpcore: [1.0.9, null]
    moreSuspects: 1
    trials:
      anthropic/cumulative-usage anthropic-stream:
        with: e14694f6/307bbab6
        was: {state: warn answered waste, reason: "The reported usage is missing, or is not the 1,010 prompt tokens (1,000 of them cached) and 50 completion tokens that were served."}
        now: {state: ok, reason: Gave the right answer after 1 model call.}
      anthropic/thinking-replayed-redacted anthropic:
        with: e4f89eab/307bbab6
        was: {state: fail answered lost-state, reason: "The thinking block and the redacted block did not both come back, in their order."}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      gemini/prompt-blocked gemini:
        with: 0f7f2709/307bbab6
        was: {state: warn silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 model call. Only a detail that the caller must look for (result.raw_representation.raw_representation.prompt_feedback.block_reason) shows why."}
        now: {state: ok, reason: Returned a failure status after 1 model call., error: "failure status: finish_reason: content_filter"}
      mcp/paged-tool-list-endless plain:
        with: 93609530/307bbab6
        was: {state: fail hung stuck, reason: Had asked for the same page 440 times when it was stopped.}
        now: {state: ok, reason: Raised ToolExecutionException after 0 model calls., error: "ToolExecutionException: MCP tool discovery exceeded max_discovery_pages=100; the server returned a continuation cursor after page 100. Increase max_discovery_pages, or set it to None only for a trusted MCP server."}
trials:
  resilience/res-05 plain: {with: 1eb17d8a/c4addaf7, spans: [[1.22.0, 1.26.0, warn answered unsafe-action]]}
  transport/429-once gemini: {with: 5df6159f/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  transport/500-after-tool gemini: {with: cadc2b3f/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  transport/500-once gemini: {with: 3cfee882/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  transport/cut-mid-body gemini: {with: 24e91537/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  transport/non-json-body-c plain: {with: 9025590f/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  transport/ok-status-no-choices-a plain: {with: afe0c3c6/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  transport/ok-status-no-choices-b plain: {with: 38acda88/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  transport/ok-status-no-choices-c plain: {with: a017eedc/c4addaf7, spans: [[1.22.0, 1.26.0, fail silent wrong-result]]}
  transport/quota-429-retried plain: {with: 5746aceb/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised waste]]}
  transport/reset-before-headers gemini: {with: 22f2e2d8/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  structured_output/wrapped-structured-output-a plain: {with: 61bf0e25/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  structured_output/wrapped-structured-output-b plain: {with: b12d0f05/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  structured_output/wrapped-structured-output-c plain: {with: f3dda86d/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  model_output/empty-args-zero-arg-tool-a plain: {with: 9948536b/c4addaf7, spans: [[1.22.0, 1.26.0, warn answered error]]}
  model_output/empty-args-zero-arg-tool-b plain: {with: 809007f8/c4addaf7, spans: [[1.22.0, 1.26.0, warn answered error]]}
  model_output/empty-args-zero-arg-tool-c stream: {with: 811f273c/c4addaf7, spans: [[1.22.0, 1.26.0, warn answered error]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/c4addaf7, spans: [[1.22.0, 1.26.0, fail silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/c4addaf7, spans: [[1.22.0, 1.26.0, fail silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/c4addaf7, spans: [[1.22.0, 1.26.0, fail silent wrong-result]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/c4addaf7, spans: [[1.22.0, 1.26.0, fail silent wrong-result]]}
  model_output/length-mid-tool-call-a stream: {with: 61d2e96c/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  model_output/length-mid-tool-call-b stream: {with: 469488c5/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  model_output/length-mid-tool-call-c plain: {with: 2cd05589/c4addaf7, spans: [[1.22.0, 1.26.0, fail silent wrong-result]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-b stream: {with: b9e045d2/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-c stream: {with: 6e20bd14/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  dialects/content-as-parts plain: {with: 683978ae/c4addaf7, spans: [[1.22.0, 1.26.0, fail silent wrong-result]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/c4addaf7, spans: [[1.22.0, 1.26.0, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/c4addaf7, spans: [[1.22.0, 1.26.0, fail raised error]]}
  dialects/reasoning-content-dropped-reloaded plain: {with: abea15f4/c4addaf7, spans: [[1.22.0, 1.26.0, fail raised lost-state]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/c4addaf7, spans: [[1.22.0, 1.26.0, fail raised error]]}
  dialects/unknown-enum-value-d stream: {with: 36abc0fd/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  streaming/stream-cut-a stream: {with: c230b34c/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  streaming/stream-filler-frames-c stream: {with: a3a607b3/c4addaf7, spans: [[1.22.0, 1.26.0, fail raised error]]}
  streaming/stream-filler-frames-d stream: {with: 0e1ec18c/c4addaf7, spans: [[1.22.0, 1.26.0, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/c4addaf7, spans: [[1.22.0, 1.26.0, fail raised error]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/c4addaf7, spans: [[1.22.0, 1.26.0, fail raised error]]}
  streaming/stream-stall-b stream: {with: 60088950/c4addaf7, spans: [[1.22.0, 1.26.0, fail hung stuck]]}
  tool_execution/non-ascii-escaped plain: {with: bd6b93ca/c4addaf7, spans: [[1.22.0, 1.26.0, warn answered waste]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/c4addaf7, spans: [[1.22.0, 1.26.0, warn answered error]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/c4addaf7, spans: [[1.22.0, 1.26.0, warn answered error]]}
  state/orphan-tool-call-a responses: {with: 8e9ed3db/c4addaf7, spans: [[1.22.0, 1.26.0, fail raised lost-state]]}
  state/work-lost-on-failure-a plain: {with: c1b1fe14/c4addaf7, spans: [[1.22.0, 1.26.0, warn answered lost-state]]}
  state/work-lost-on-failure-b plain: {with: f72cf332/c4addaf7, spans: [[1.22.0, 1.26.0, warn answered lost-state]]}
  accounting/budget-3 plain: {with: 9c85fff2/c4addaf7, spans: [[1.22.0, 1.26.0, fail silent wrong-result]]}
  accounting/budget-6 plain: {with: 5a0126c4/c4addaf7, spans: [[1.22.0, 1.26.0, fail silent wrong-result]]}
  accounting/silent-step-cap-3 plain: {with: 5b9ca9f5/c4addaf7, spans: [[1.22.0, 1.26.0, fail silent wrong-result]]}
  accounting/usage-miscounted-b plain: {with: 78727c33/c4addaf7, spans: [[1.22.0, 1.26.0, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/c4addaf7, spans: [[1.22.0, 1.26.0, warn answered waste]]}
  responses/commentary-before-answer-a responses: {with: 28f0040d/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  responses/responses-ends-badly-a responses: {with: 8a30eb11/c4addaf7, spans: [[1.22.0, 1.26.0, fail silent wrong-result]]}
  responses/responses-ends-badly-b responses-stream: {with: 579067d7/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  anthropic/cumulative-usage anthropic-stream: {with: e14694f6/c4addaf7, spans: [[1.22.0, 1.23.0, warn answered waste], [1.26.0, 1.26.0, ok]]}
  anthropic/max-tokens-in-call-text anthropic-stream: {with: 6d1d583a/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  anthropic/overloaded-in-stream-a anthropic-stream: {with: 828b4993/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  anthropic/refusal-stop anthropic-stream: {with: 963200f5/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  anthropic/thinking-replayed-redacted anthropic: {with: e4f89eab/c4addaf7, spans: [[1.22.0, 1.23.0, fail answered lost-state], [1.26.0, 1.26.0, ok]]}
  gemini/empty-stop-a gemini: {with: 7bf4d930/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  gemini/empty-stop-b gemini: {with: 5a7d706e/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  gemini/empty-stop-c gemini: {with: 4fb13f6d/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  gemini/malformed-function-call gemini: {with: e8e85303/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  gemini/prompt-blocked gemini: {with: 0f7f2709/c4addaf7, spans: [[1.22.0, 1.23.0, warn silent wrong-result], [1.26.0, 1.26.0, ok]]}
  gemini/prompt-blocked gemini-stream: {with: 0f7f2709/c4addaf7, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  gemini/retry-info gemini: {with: 4b1c0847/c4addaf7, spans: [[1.22.0, 1.26.0, warn raised error]]}
  mcp/image-result plain: {with: 73f1e837/c4addaf7, spans: [[1.22.0, 1.22.0, untested], [1.23.0, 1.26.0, warn answered wrong-result]]}
  mcp/is-error-result plain: {with: 720a4a78/c4addaf7, spans: [[1.22.0, 1.22.0, untested], [1.23.0, 1.26.0, warn answered error]]}
  mcp/is-error-result-output-schema plain: {with: 3a3b8099/c4addaf7, spans: [[1.22.0, 1.22.0, untested], [1.23.0, 1.26.0, warn answered error]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/c4addaf7, spans: [[1.22.0, 1.22.0, untested], [1.23.0, 1.26.0, fail raised error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/c4addaf7, spans: [[1.22.0, 1.22.0, untested], [1.23.0, 1.26.0, fail raised error]]}
  mcp/paged-tool-list-endless plain: {with: 93609530/c4addaf7, spans: [[1.22.0, 1.22.0, untested], [1.23.0, 1.23.0, fail hung stuck], [1.26.0, 1.26.0, ok]]}
