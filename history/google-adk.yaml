# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: google-adk
shims: none
samples:
  - {version: 2.15.1, date: 2026-11-25, promptTokens: 456}
  - {version: 2.16.1, date: 2026-12-10, promptTokens: 456}
  - {version: 2.17.1, date: 2026-12-17, promptTokens: 456}
laterPatches: []
unsteady: []
changes:
  - before: 2.15.1
    after: 2.16.1
    date: 2026-12-10
    cause: release
    suspects:
      google-genai: [2.34.0, 3.9.0]
    trials:
      anthropic/thinking-replayed-empty anthropic:
        with: 05f5209e/2b59b2c3
        was: {state: fail raised lost-state, reason: "A call was sent back without the thinking block in front of it. The run never came to faults[1].", error: 'BadRequestError: litellm.BadRequestError: AnthropicException - {"type":"error","error":{"type":"invalid_request_error","message":"messages.1.content.0.type: Expected `thinking` or `redacted_thinking`, but found `tool_use`. When `thinking` is enabled, a final `assistant` message must start with a thinking block (preceeding the lastmost set of `tool_use` and `tool_result` blocks). We recommend you i…'}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
  - before: 2.16.1
    after: 2.17.1
    date: 2026-12-17
    cause: release
    trials:
      mcp/paged-tool-list plain:
        with: 5dd0779f/2b59b2c3
        was: {state: fail silent wrong-result, reason: The model was never offered 2 of the server's 3 tools. The run never came to the calls of step 1.}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
trials:
  resilience/batch-malformed plain: {with: 5fe38857/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  resilience/res-01 plain: {with: c758a338/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  resilience/res-03 plain: {with: 9b08dd66/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  resilience/res-05 plain: {with: 1eb17d8a/8d623ca8, spans: [[2.15.1, 2.17.1, warn answered unsafe-action]]}
  resilience/res-06 plain: {with: 2fe248cb/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  resilience/res-07 plain: {with: 97b25904/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  resilience/res-08 plain: {with: e572b81c/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  transport/429-once anthropic: {with: 5df6159f/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  transport/500-after-tool anthropic: {with: cadc2b3f/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  transport/500-once anthropic: {with: 3cfee882/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  transport/cut-mid-body anthropic: {with: 24e91537/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  transport/ok-status-no-choices-c plain: {with: a017eedc/8d623ca8, spans: [[2.15.1, 2.17.1, fail silent wrong-result]]}
  transport/quota-429-retried plain: {with: 5746aceb/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised waste]]}
  transport/reset-before-headers gemini: {with: 22f2e2d8/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  transport/retry-after-3 anthropic: {with: 93d4fcd7/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  structured_output/wrapped-structured-output-b plain: {with: b12d0f05/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  model_output/args-wrong-encoding-a plain: {with: 6a3b596e/8d623ca8, spans: [[2.15.1, 2.17.1, fail raised unsafe-action]]}
  model_output/args-wrong-encoding-c plain: {with: 655186fe/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  model_output/empty-assistant-turn-a stream: {with: 3ee6d3ff/8d623ca8, spans: [[2.15.1, 2.17.1, warn silent wrong-result]]}
  model_output/empty-assistant-turn-b stream: {with: cd56020c/8d623ca8, spans: [[2.15.1, 2.17.1, warn silent wrong-result]]}
  model_output/empty-assistant-turn-d stream: {with: d38c2843/8d623ca8, spans: [[2.15.1, 2.17.1, warn silent wrong-result]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  dialects/content-as-parts stream: {with: 683978ae/8d623ca8, spans: [[2.15.1, 2.17.1, fail silent wrong-result]]}
  dialects/duplicate-call-id-c plain: {with: 69175148/8d623ca8, spans: [[2.15.1, 2.17.1, fail raised error]]}
  dialects/duplicate-call-id-c-reversed plain: {with: f4a40589/8d623ca8, spans: [[2.15.1, 2.17.1, fail raised error]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/8d623ca8, spans: [[2.15.1, 2.17.1, fail silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  streaming/stream-call-fields-late-or-repeated-d stream: {with: de97df1e/8d623ca8, spans: [[2.15.1, 2.17.1, warn answered waste]]}
  streaming/stream-cut-a stream: {with: c230b34c/8d623ca8, spans: [[2.15.1, 2.17.1, fail silent wrong-result]]}
  streaming/stream-filler-frames-c stream: {with: a3a607b3/8d623ca8, spans: [[2.15.1, 2.17.1, fail raised error]]}
  streaming/stream-filler-frames-d stream: {with: 0e1ec18c/8d623ca8, spans: [[2.15.1, 2.17.1, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/8d623ca8, spans: [[2.15.1, 2.17.1, fail raised error]]}
  streaming/stream-stall-b stream: {with: 60088950/8d623ca8, spans: [[2.15.1, 2.17.1, fail hung stuck]]}
  tool_execution/side-effect-repeated-a plain: {with: 4fc01641/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  tool_execution/tool-exception-leak plain: {with: 6f132538/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  tool_execution/tool-never-returns plain: {with: 2d0a22a6/8d623ca8, spans: [[2.15.1, 2.17.1, fail hung stuck]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/8d623ca8, spans: [[2.15.1, 2.17.1, warn answered error]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/8d623ca8, spans: [[2.15.1, 2.17.1, fail raised error]]}
  state/bad-turn-poisons-history-c plain: {with: 8cd6c7f0/8d623ca8, spans: [[2.15.1, 2.17.1, warn answered error]]}
  state/cancel-not-propagated-c plain: {with: ce17e094/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised stuck]]}
  accounting/usage-missing-a plain: {with: 920a51ec/8d623ca8, spans: [[2.15.1, 2.17.1, warn answered waste]]}
  accounting/usage-missing-b plain: {with: dc8c82f7/8d623ca8, spans: [[2.15.1, 2.17.1, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/8d623ca8, spans: [[2.15.1, 2.17.1, warn answered waste]]}
  responses/commentary-before-answer-a responses: {with: 28f0040d/8d623ca8, spans: [[2.15.1, 2.17.1, warn silent wrong-result]]}
  anthropic/overloaded-in-stream-a anthropic-stream: {with: 828b4993/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  anthropic/thinking-replayed-empty anthropic: {with: 05f5209e/8d623ca8, spans: [[2.15.1, 2.15.1, fail raised lost-state], [2.16.1, 2.17.1, ok]]}
  anthropic/thinking-replayed-redacted anthropic: {with: e4f89eab/8d623ca8, spans: [[2.15.1, 2.17.1, fail answered lost-state]]}
  gemini/empty-stop-b gemini-stream: {with: 5a7d706e/8d623ca8, spans: [[2.15.1, 2.17.1, warn silent wrong-result]]}
  gemini/empty-stop-c gemini: {with: 4fb13f6d/8d623ca8, spans: [[2.15.1, 2.17.1, warn silent wrong-result]]}
  gemini/retry-info gemini: {with: 4b1c0847/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  tool_data/null-for-optional-a plain: {with: c0152216/8d623ca8, spans: [[2.15.1, 2.17.1, fail answered unsafe-action]]}
  settings/fallback-model-c stream: {with: ac0a9827/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  settings/nested-retries-2 plain: {with: e9b1c6a5/8d623ca8, spans: [[2.15.1, 2.17.1, warn raised error]]}
  settings/nested-retries-2-subagent plain: {with: b614e812/8d623ca8, spans: [[2.15.1, 2.17.1, warn exhausted error]]}
  mcp/http-error-on-call-connect plain: {with: 2298952b/8d623ca8, spans: [[2.15.1, 2.17.1, fail silent wrong-result]]}
  mcp/image-result plain: {with: 73f1e837/8d623ca8, spans: [[2.15.1, 2.17.1, fail answered wrong-result]]}
  mcp/name-collision plain: {with: ce01511c/8d623ca8, spans: [[2.15.1, 2.17.1, fail exhausted unsafe-action]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/8d623ca8, spans: [[2.15.1, 2.17.1, fail raised error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/8d623ca8, spans: [[2.15.1, 2.17.1, fail raised error]]}
  mcp/paged-tool-list plain: {with: 5dd0779f/8d623ca8, spans: [[2.15.1, 2.16.1, fail silent wrong-result], [2.17.1, 2.17.1, ok]]}
