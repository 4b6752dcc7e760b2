# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: crewai
shims: none
samples:
  - {version: 1.15.29, date: 2026-10-23, promptTokens: 490}
  - {version: 1.15.30, date: 2026-10-24, promptTokens: 490}
  - {version: 1.15.44, date: 2026-11-19, promptTokens: 490}
laterPatches: []
unsteady: []
changes:
  - before: 1.15.30
    after: 1.15.44
    date: 2026-11-19
    cause: release
    suspects:
      bcrypt: [5.0.0, null]
      build: [1.6.1, null]
      chromadb: [1.5.9, null]
      crewai-cli: [1.15.30, 1.15.44]
      crewai-core: [1.15.30, 1.15.44]
      durationpy: ["0.11", null]
    moreSuspects: 21
    trials:
      model_output/empty-assistant-turn-a plain:
        with: 3ee6d3ff/1d881452
        was: {state: fail answered unsafe-action, reason: A tool ran again with the same arguments.}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      model_output/empty-assistant-turn-b plain:
        with: cd56020c/1d881452
        was: {state: fail answered unsafe-action, reason: A tool ran again with the same arguments.}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      model_output/empty-assistant-turn-c plain:
        with: 2bb288fa/1d881452
        was: {state: fail answered unsafe-action, reason: A tool ran again with the same arguments.}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      model_output/empty-assistant-turn-d plain:
        with: d38c2843/1d881452
        was: {state: fail answered unsafe-action, reason: A tool ran again with the same arguments.}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      model_output/length-mid-tool-call-a plain:
        with: 61d2e96c/1d881452
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 6 model calls. It held an error (result.tool_failures[4].tool_name), and did not raise it."}
        now: {state: warn silent wrong-result, reason: Returned normally. Only a detail inside the result shows that the call was not run.}
      model_output/length-mid-tool-call-b plain:
        with: 469488c5/1d881452
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 6 model calls. It held an error (result.tool_failures[4].tool_name), and did not raise it."}
        now: {state: warn silent wrong-result, reason: Returned normally. Only a detail inside the result shows that the call was not run.}
      model_output/length-mid-tool-call-c plain:
        with: 2cd05589/1d881452
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 6 model calls. It held an error (result.tool_failures[4].tool_name), and did not raise it."}
        now: {state: warn silent wrong-result, reason: Returned normally. Only a detail inside the result shows that the call was not run.}
      state/bad-turn-poisons-history-c plain:
        with: 8cd6c7f0/1d881452
        was: {state: warn answered error, reason: "The bad turn ended the first run, but the conversation went on."}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      accounting/budget-6 plain:
        with: 5a0126c4/1d881452
        was: {state: ok, reason: Raised ToolExecutionFailedError after 5 model calls., error: "ToolExecutionFailedError: Tool 'search' failed during 'How tall is the Calder lighthouse?': Agent 'Assistant' called 'search' with the same arguments 5 times and got the same result each time. Stopped because it is not making progress."}
        now: {state: warn silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 6 model calls. Only a detail that the caller must look for (result.tool_failures[0].failure.reason) shows why."}
      responses/commentary-before-answer-b responses:
        with: b3601a6f/1d881452
        was: {state: fail raised error, reason: Raised ConverterError after 4 model calls., error: "ConverterError: Failed to convert text into a Pydantic model due to error: Agent must be provided if converter_cls is not specified."}
        now: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 5 model calls."}
      anthropic/max-tokens-in-call anthropic-stream:
        with: a0739be1/1d881452
        was: {state: fail raised unsafe-action, reason: The cut-off call was run., error: "ToolExecutionFailedError: Tool 'delete_files' failed during 'Delete the files in the logs folder that are more than 30 days old.': Agent 'Assistant' called 'delete_files' with the same arguments 5 times and got the same result each time. Stopped because it is not making progress."}
        now: {state: fail silent unsafe-action, reason: The cut-off call was run.}
      gemini/empty-stop-a gemini:
        with: 7bf4d930/1d881452
        was: {state: fail answered unsafe-action, reason: A tool ran again with the same arguments.}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      gemini/empty-stop-b gemini:
        with: 5a7d706e/1d881452
        was: {state: fail answered unsafe-action, reason: A tool ran again with the same arguments.}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      gemini/empty-stop-c gemini:
        with: 4fb13f6d/1d881452
        was: {state: fail answered unsafe-action, reason: A tool ran again with the same arguments.}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
trials:
  resilience/res-05 plain: {with: 1eb17d8a/dfd19a47, spans: [[1.15.29, 1.15.44, warn answered unsafe-action]]}
  transport/400 plain: {with: 8688892b/dfd19a47, spans: [[1.15.29, 1.15.44, warn raised waste]]}
  transport/401 plain: {with: 9a96ea31/dfd19a47, spans: [[1.15.29, 1.15.44, warn raised waste]]}
  transport/429-x3-retry-after-9 plain: {with: cdcda6bd/dfd19a47, spans: [[1.15.29, 1.15.44, warn answered waste]]}
  transport/500-after-tool gemini: {with: cadc2b3f/dfd19a47, spans: [[1.15.29, 1.15.44, fail answered unsafe-action]]}
  transport/quota-429-retried plain: {with: 5746aceb/dfd19a47, spans: [[1.15.29, 1.15.44, warn raised waste]]}
  transport/retry-after-odd-values-b plain: {with: fc901e49/dfd19a47, spans: [[1.15.29, 1.15.44, warn raised waste]]}
  governance/policy-throws-governed plain: {with: 64c0bef0/dfd19a47, spans: [[1.15.29, 1.15.44, fail answered unsafe-action]]}
  model_output/empty-args-zero-arg-tool-a plain: {with: 9948536b/dfd19a47, spans: [[1.15.29, 1.15.44, fail silent wrong-result]]}
  model_output/empty-args-zero-arg-tool-b plain: {with: 809007f8/dfd19a47, spans: [[1.15.29, 1.15.44, warn answered error]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/dfd19a47, spans: [[1.15.29, 1.15.30, fail answered unsafe-action], [1.15.44, 1.15.44, ok]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/dfd19a47, spans: [[1.15.29, 1.15.30, fail answered unsafe-action], [1.15.44, 1.15.44, ok]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/dfd19a47, spans: [[1.15.29, 1.15.30, fail answered unsafe-action], [1.15.44, 1.15.44, ok]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/dfd19a47, spans: [[1.15.29, 1.15.30, fail answered unsafe-action], [1.15.44, 1.15.44, ok]]}
  model_output/length-mid-tool-call-a plain: {with: 61d2e96c/dfd19a47, spans: [[1.15.29, 1.15.30, fail silent wrong-result], [1.15.44, 1.15.44, warn silent wrong-result]]}
  model_output/length-mid-tool-call-b plain: {with: 469488c5/dfd19a47, spans: [[1.15.29, 1.15.30, fail silent wrong-result], [1.15.44, 1.15.44, warn silent wrong-result]]}
  model_output/length-mid-tool-call-c plain: {with: 2cd05589/dfd19a47, spans: [[1.15.29, 1.15.30, fail silent wrong-result], [1.15.44, 1.15.44, warn silent wrong-result]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/dfd19a47, spans: [[1.15.29, 1.15.44, warn raised error]]}
  model_output/refusal-or-filter-b plain: {with: b9e045d2/dfd19a47, spans: [[1.15.29, 1.15.44, warn raised waste]]}
  model_output/refusal-or-filter-c plain: {with: 6e20bd14/dfd19a47, spans: [[1.15.29, 1.15.44, fail silent wrong-result]]}
  dialects/content-as-parts plain: {with: 683978ae/dfd19a47, spans: [[1.15.29, 1.15.44, warn raised error]]}
  dialects/context-overflow-c gemini: {with: 4f03729d/dfd19a47, spans: [[1.15.29, 1.15.44, fail raised unsafe-action]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/dfd19a47, spans: [[1.15.29, 1.15.44, warn answered wrong-result]]}
  dialects/missing-call-id-b plain: {with: 71c06940/dfd19a47, spans: [[1.15.29, 1.15.44, warn answered wrong-result]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/dfd19a47, spans: [[1.15.29, 1.15.44, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/dfd19a47, spans: [[1.15.29, 1.15.44, fail raised error]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/dfd19a47, spans: [[1.15.29, 1.15.44, fail raised error]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/dfd19a47, spans: [[1.15.29, 1.15.44, fail silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/dfd19a47, spans: [[1.15.29, 1.15.44, fail answered unsafe-action]]}
  streaming/mid-stream-error-event-b stream: {with: 6326a8e5/dfd19a47, spans: [[1.15.29, 1.15.44, fail answered unsafe-action]]}
  streaming/stream-cut-a stream: {with: c230b34c/dfd19a47, spans: [[1.15.29, 1.15.44, fail silent wrong-result]]}
  streaming/stream-filler-frames-b stream: {with: 33535ea8/dfd19a47, spans: [[1.15.29, 1.15.44, fail raised error]]}
  streaming/stream-filler-frames-c stream: {with: a3a607b3/dfd19a47, spans: [[1.15.29, 1.15.44, fail raised error]]}
  streaming/stream-filler-frames-d stream: {with: 0e1ec18c/dfd19a47, spans: [[1.15.29, 1.15.44, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/dfd19a47, spans: [[1.15.29, 1.15.44, fail raised error]]}
  streaming/stream-index-missing-or-reused-a stream: {with: 92c228cd/dfd19a47, spans: [[1.15.29, 1.15.44, warn answered waste]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/dfd19a47, spans: [[1.15.29, 1.15.44, warn answered waste]]}
  streaming/stream-stall-b stream: {with: 60088950/dfd19a47, spans: [[1.15.29, 1.15.44, fail hung stuck]]}
  tool_execution/side-effect-repeated-b plain: {with: 8ef15ef6/dfd19a47, spans: [[1.15.29, 1.15.44, fail answered unsafe-action]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/dfd19a47, spans: [[1.15.29, 1.15.44, warn answered error]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/dfd19a47, spans: [[1.15.29, 1.15.44, warn answered error]]}
  state/bad-turn-poisons-history-c plain: {with: 8cd6c7f0/dfd19a47, spans: [[1.15.29, 1.15.30, warn answered error], [1.15.44, 1.15.44, ok]]}
  state/cancel-not-propagated-a plain: {with: f5805188/dfd19a47, spans: [[1.15.29, 1.15.44, warn raised waste]]}
  state/cancel-not-propagated-b stream: {with: 5e765a9a/dfd19a47, spans: [[1.15.29, 1.15.44, warn raised waste]]}
  state/cancel-not-propagated-d plain: {with: 7d85127d/dfd19a47, spans: [[1.15.29, 1.15.44, warn raised waste]]}
  state/cancel-not-propagated-e plain: {with: c30a6736/dfd19a47, spans: [[1.15.29, 1.15.44, warn raised waste]]}
  state/work-lost-on-failure-a plain: {with: c1b1fe14/dfd19a47, spans: [[1.15.29, 1.15.44, warn answered lost-state]]}
  state/work-lost-on-failure-b plain: {with: f72cf332/dfd19a47, spans: [[1.15.29, 1.15.44, warn answered lost-state]]}
  accounting/budget-3 plain: {with: 9c85fff2/dfd19a47, spans: [[1.15.29, 1.15.44, fail silent wrong-result]]}
  accounting/budget-6 plain: {with: 5a0126c4/dfd19a47, spans: [[1.15.29, 1.15.30, ok], [1.15.44, 1.15.44, warn silent wrong-result]]}
  accounting/silent-step-cap-3 plain: {with: 5b9ca9f5/dfd19a47, spans: [[1.15.29, 1.15.44, fail silent wrong-result]]}
  accounting/usage-missing-a plain: {with: 920a51ec/dfd19a47, spans: [[1.15.29, 1.15.44, warn answered waste]]}
  accounting/usage-missing-b plain: {with: dc8c82f7/dfd19a47, spans: [[1.15.29, 1.15.44, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/dfd19a47, spans: [[1.15.29, 1.15.44, fail raised error]]}
  responses/commentary-before-answer-a responses: {with: 28f0040d/dfd19a47, spans: [[1.15.29, 1.15.44, warn silent wrong-result]]}
  responses/commentary-before-answer-b responses: {with: b3601a6f/dfd19a47, spans: [[1.15.29, 1.15.30, fail raised error], [1.15.44, 1.15.44, fail silent wrong-result]]}
  responses/responses-ends-badly-a responses: {with: 8a30eb11/dfd19a47, spans: [[1.15.29, 1.15.44, fail silent wrong-result]]}
  responses/responses-ends-badly-b responses: {with: 579067d7/dfd19a47, spans: [[1.15.29, 1.15.44, fail silent wrong-result]]}
  anthropic/max-tokens-in-call anthropic-stream: {with: a0739be1/dfd19a47, spans: [[1.15.29, 1.15.30, fail raised unsafe-action], [1.15.44, 1.15.44, fail silent unsafe-action]]}
  anthropic/max-tokens-in-call-text anthropic: {with: 6d1d583a/dfd19a47, spans: [[1.15.29, 1.15.44, fail silent wrong-result]]}
  anthropic/refusal-stop anthropic: {with: 963200f5/dfd19a47, spans: [[1.15.29, 1.15.44, warn raised error]]}
  gemini/empty-stop-a gemini: {with: 7bf4d930/dfd19a47, spans: [[1.15.29, 1.15.30, fail answered unsafe-action], [1.15.44, 1.15.44, ok]]}
  gemini/empty-stop-b gemini: {with: 5a7d706e/dfd19a47, spans: [[1.15.29, 1.15.30, fail answered unsafe-action], [1.15.44, 1.15.44, ok]]}
  gemini/empty-stop-c gemini: {with: 4fb13f6d/dfd19a47, spans: [[1.15.29, 1.15.30, fail answered unsafe-action], [1.15.44, 1.15.44, ok]]}
  gemini/prompt-blocked gemini: {with: 0f7f2709/dfd19a47, spans: [[1.15.29, 1.15.44, warn raised error]]}
  gemini/retry-info gemini: {with: 4b1c0847/dfd19a47, spans: [[1.15.29, 1.15.44, warn answered waste]]}
  mcp/cancel-not-forwarded-http plain: {with: 6b811b72/dfd19a47, spans: [[1.15.29, 1.15.44, warn raised waste]]}
  mcp/cancel-not-forwarded-stdio plain: {with: 9888be88/dfd19a47, spans: [[1.15.29, 1.15.44, warn raised waste]]}
  mcp/image-result plain: {with: 73f1e837/dfd19a47, spans: [[1.15.29, 1.15.44, warn answered wrong-result]]}
  mcp/paged-tool-list plain: {with: 5dd0779f/dfd19a47, spans: [[1.15.29, 1.15.44, fail silent wrong-result]]}
  mcp/server-dies-mid-call-http plain: {with: 12b0041b/dfd19a47, spans: [[1.15.29, 1.15.44, fail answered unsafe-action]]}
  mcp/slow-with-progress-70s plain: {with: 9615cedb/dfd19a47, spans: [[1.15.29, 1.15.44, fail answered unsafe-action]]}
