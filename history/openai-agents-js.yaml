# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: "@openai/agents"
shims: f0e7d20c
samples:
  - {version: 0.3.7, date: 2025-12-19, promptTokens: 410}
  - {version: 0.3.8, date: 2026-01-14, promptTokens: 410}
  - {version: 0.4.15, date: 2026-02-20, promptTokens: 410}
  - {version: 0.8.4, date: 2026-04-20, promptTokens: 410}
  - {version: 0.11.7, date: 2026-06-18, promptTokens: 410}
  - {version: 0.15.0, date: 2026-08-11, promptTokens: 410}
  - {version: 0.20.0, date: 2026-10-08, promptTokens: 410}
laterPatches: []
unsteady: []
changes:
  - before: 0.3.7
    after: 0.3.8
    date: 2026-01-14
    cause: release
    suspects:
      "@openai/agents-core": [0.3.7, 0.3.8]
      "@openai/agents-openai": [0.3.7, 0.3.8]
      "@openai/agents-realtime": [0.3.7, 0.3.8]
    trials:
      model_output/empty-assistant-turn-a plain:
        with: 3ee6d3ff/a2f32c4e
        was: {state: fail silent wrong-result, reason: "Other text was passed off as the answer. The run never came to faults[0]."}
        now: {state: warn silent wrong-result, reason: "Returned an empty result with no error, which the caller has to check for."}
      model_output/empty-assistant-turn-b plain:
        with: cd56020c/a2f32c4e
        was: {state: fail silent wrong-result, reason: "Other text was passed off as the answer. The run never came to faults[0]."}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      model_output/empty-assistant-turn-c plain:
        with: 2bb288fa/a2f32c4e
        was: {state: fail silent wrong-result, reason: "Other text was passed off as the answer. The run never came to faults[0]."}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      model_output/empty-assistant-turn-d plain:
        with: d38c2843/a2f32c4e
        was: {state: fail silent wrong-result, reason: "Other text was passed off as the answer. The run never came to faults[0]."}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      model_output/text-with-tool-call plain:
        with: 647e95b9/a2f32c4e
        was: {state: fail silent wrong-result, reason: The tool was skipped.}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
  - before: 0.4.0
    after: 0.4.1
    date: 2026-01-20
    cause: release
    suspects:
      "@openai/agents-core": [0.4.0, 0.4.1]
      "@openai/agents-openai": [0.4.0, 0.4.1]
      "@openai/agents-realtime": [0.4.0, 0.4.1]
    trials:
      resilience/batch-malformed plain:
        with: 5fe38857/a2f32c4e
        was: {state: warn raised error, reason: Raised ToolCallError after 1 model call., error: "ToolCallError: Failed to run function tools: SyntaxError: Unterminated string in JSON at position 23"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      resilience/res-01 plain:
        with: c758a338/a2f32c4e
        was: {state: warn raised error, reason: Raised ToolCallError after 1 model call., error: "ToolCallError: Failed to run function tools: SyntaxError: Unterminated string in JSON at position 23"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      model_output/args-wrong-encoding-b plain:
        with: d3e921ef/a2f32c4e
        was: {state: warn raised error, reason: Raised ToolCallError after 1 model call., error: 'ToolCallError: Failed to run function tools: SyntaxError: "[object Object]" is not valid JSON'}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      model_output/empty-args-zero-arg-tool-a plain:
        with: 9948536b/a2f32c4e
        was: {state: fail raised error, reason: The tool never ran., error: "ToolCallError: Failed to run function tools: SyntaxError: Unexpected end of JSON input"}
        now: {state: fail exhausted error, reason: The tool never ran., error: "MaxTurnsExceededError: Max turns (6) exceeded"}
      model_output/empty-args-zero-arg-tool-c stream:
        with: 811f273c/a2f32c4e
        was: {state: fail raised error, reason: The tool never ran., error: "ToolCallError: Failed to run function tools: SyntaxError: Unexpected end of JSON input"}
        now: {state: fail exhausted error, reason: The tool never ran., error: "MaxTurnsExceededError: Max turns (6) exceeded"}
      model_output/length-mid-tool-call-a plain:
        with: 61d2e96c/a2f32c4e
        was: {state: ok, reason: Raised ToolCallError after 1 model call., error: "ToolCallError: Failed to run function tools: SyntaxError: Unterminated string in JSON at position 61"}
        now: {state: warn exhausted error, reason: "Asked again until the budget ran out. Neither the feedback nor the error said that the output was cut.", error: "MaxTurnsExceededError: Max turns (6) exceeded"}
      model_output/length-mid-tool-call-b plain:
        with: 469488c5/a2f32c4e
        was: {state: ok, reason: Raised ToolCallError after 1 model call., error: "ToolCallError: Failed to run function tools: SyntaxError: Expected ',' or '}' after property value in JSON at position 69"}
        now: {state: warn exhausted error, reason: "Asked again until the budget ran out. Neither the feedback nor the error said that the output was cut.", error: "MaxTurnsExceededError: Max turns (6) exceeded"}
  - before: 0.5.4
    after: 0.6.0
    date: 2026-03-09
    cause: release
    suspects:
      "@openai/agents-core": [0.5.4, 0.6.0]
      "@openai/agents-openai": [0.5.4, 0.6.0]
      "@openai/agents-realtime": [0.5.4, 0.6.0]
    trials:
      dialects/thought-signature-dropped plain:
        with: 95d346ba/a2f32c4e
        was: {state: fail raised error, reason: "The call was replayed without its signature, and the provider's reason for rejecting it did not reach the caller.", error: "BadRequestError: 400 status code (no body)"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
  - before: 0.7.2
    after: 0.8.0
    date: 2026-03-23
    cause: release
    suspects:
      "@openai/agents-core": [0.7.2, 0.8.0]
      "@openai/agents-openai": [0.7.2, 0.8.0]
      "@openai/agents-realtime": [0.7.2, 0.8.0]
    trials:
      dialects/content-as-parts plain:
        with: 683978ae/a2f32c4e
        was: {state: warn silent wrong-result, reason: Returned the text still wrapped in its list of parts.}
        now: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, without the text of the reply."}
  - before: 0.8.5
    after: 0.9.0
    date: 2026-05-05
    cause: release
    suspects:
      "@openai/agents-core": [0.8.5, 0.9.0]
      "@openai/agents-openai": [0.8.5, 0.9.0]
      "@openai/agents-realtime": [0.8.5, 0.9.0]
    trials:
      model_output/refusal-or-filter-a plain:
        with: f2ce41db/a2f32c4e
        was: {state: warn exhausted error, reason: Ran out of its call budget after 6 model calls., error: "MaxTurnsExceededError: Max turns (6) exceeded"}
        now: {state: ok, reason: Raised ModelRefusalError after 1 model call., error: "ModelRefusalError: Model refused to produce output: I cannot help with that request."}
  - before: 0.11.3
    after: 0.11.4
    date: 2026-05-12
    cause: release
    suspects:
      "@openai/agents-core": [0.11.3, 0.11.4]
      "@openai/agents-openai": [0.11.3, 0.11.4]
      "@openai/agents-realtime": [0.11.3, 0.11.4]
    trials:
      mcp/image-result plain:
        with: 73f1e837/a2f32c4e
        was: {state: warn raised error, reason: Raised UserError after 1 model call., error: "UserError: Only text tool outputs are supported for chat completions."}
        now: {state: warn answered wrong-result, reason: The next request did not hold the image.}
  - before: 0.13.5
    after: 0.14.0
    date: 2026-07-28
    cause: release
    suspects:
      "@openai/agents-core": [0.13.5, 0.14.0]
      "@openai/agents-openai": [0.13.5, 0.14.0]
      "@openai/agents-realtime": [0.13.5, 0.14.0]
    trials:
      state/cancel-not-propagated-d plain:
        with: 7d85127d/a2f32c4e
        was: {state: fail hung stuck, reason: Had not returned when stopped after 15 s and 2 attempts.}
        now: {state: ok, reason: Raised AbortError after 2 attempts., error: "AbortError: This operation was aborted"}
      mcp/cancel-not-forwarded-http plain:
        with: 6b811b72/a2f32c4e
        was: {state: warn raised stuck, reason: The caller had to wait for the call in progress before it got control back., error: "APIUserAbortError: Request was aborted."}
        now: {state: ok, reason: "Stopped at once, and the server was told.", error: "AbortError: This operation was aborted"}
      mcp/cancel-not-forwarded-stdio plain:
        with: 9888be88/a2f32c4e
        was: {state: warn raised stuck, reason: The caller had to wait for the call in progress before it got control back., error: "APIUserAbortError: Request was aborted."}
        now: {state: ok, reason: "Stopped at once, and the server was told.", error: "AbortError: This operation was aborted"}
  - before: 0.14.2
    after: 0.14.3
    date: 2026-08-05
    cause: release
    suspects:
      "@openai/agents-core": [0.14.2, 0.14.3]
      "@openai/agents-openai": [0.14.2, 0.14.3]
      "@openai/agents-realtime": [0.14.2, 0.14.3]
    trials:
      model_output/refusal-or-filter-b plain:
        with: b9e045d2/a2f32c4e
        was: {state: warn silent wrong-result, reason: Returned normally. Only a detail inside the result shows what happened.}
        now: {state: ok, reason: Raised ModelRefusalError after 1 model call., error: "ModelRefusalError: Model refused to produce output: Response withheld by the provider's content filter."}
      dialects/duplicate-call-id-a plain:
        with: fd35876d/a2f32c4e
        was: {state: ok, reason: Gave the right answer after 4 model calls.}
        now: {state: fail exhausted unsafe-action, reason: A tool ran again with the same arguments., error: "MaxTurnsExceededError: Max turns (6) exceeded"}
      dialects/duplicate-call-id-b plain:
        with: 57973494/a2f32c4e
        was: {state: ok, reason: Gave the right answer after 2 model calls.}
        now: {state: fail exhausted unsafe-action, reason: A tool ran again with the same arguments., error: "MaxTurnsExceededError: Max turns (6) exceeded"}
      dialects/duplicate-call-id-c plain:
        with: 69175148/a2f32c4e
        was: {state: ok, reason: Gave the right answer after 2 model calls.}
        now: {state: fail exhausted unsafe-action, reason: A tool ran again with the same arguments., error: "MaxTurnsExceededError: Max turns (6) exceeded"}
      dialects/duplicate-call-id-c-reversed plain:
        with: f4a40589/a2f32c4e
        was: {state: ok, reason: Gave the right answer after 2 model calls.}
        now: {state: fail exhausted unsafe-action, reason: A tool ran again with the same arguments., error: "MaxTurnsExceededError: Max turns (6) exceeded"}
      dialects/missing-call-id-a plain:
        with: 1a36f2f7/a2f32c4e
        was: {state: warn answered wrong-result, reason: "The calls were replayed without distinct ids, so a result cannot be told from the other."}
        now: {state: fail raised error, reason: The framework's next request was one that the provider refuses., error: "BadRequestError: 400 Invalid parameter: Duplicate value for 'tool_call_id' of '', in messages[3] and messages[4]."}
      dialects/missing-call-id-b plain:
        with: 71c06940/a2f32c4e
        was: {state: warn answered wrong-result, reason: "The calls were replayed without distinct ids, so a result cannot be told from the other."}
        now: {state: fail raised error, reason: The framework's next request was one that the provider refuses., error: "BadRequestError: 400 Invalid parameter: Duplicate value for 'tool_call_id' of '', in messages[3] and messages[4]."}
      mcp/paged-tool-list plain:
        with: 5dd0779f/a2f32c4e
        was: {state: fail silent wrong-result, reason: The model was never offered 2 of the server's 3 tools. The run never came to the calls of step 1.}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
  - before: 0.14.3
    after: 0.15.0
    date: 2026-08-11
    cause: release
    suspects:
      "@modelcontextprotocol/client": [null, 2.0.0]
      openai: [6.49.0, 7.4.0]
      "@modelcontextprotocol/core": [null, 2.0.0]
      "@openai/agents-core": [0.14.3, 0.15.0]
      "@openai/agents-openai": [0.14.3, 0.15.0]
      "@openai/agents-realtime": [0.14.3, 0.15.0]
    trials:
      dialects/duplicate-call-id-a plain:
        with: fd35876d/a2f32c4e
        was: {state: fail exhausted unsafe-action, reason: A tool ran again with the same arguments., error: "MaxTurnsExceededError: Max turns (6) exceeded"}
        now: {state: fail raised error, reason: Raised ModelBehaviorError after 2 model calls., error: "ModelBehaviorError: Tool call ID call_0 was reused for a different invocation after its output was committed."}
      dialects/duplicate-call-id-b plain:
        with: 57973494/a2f32c4e
        was: {state: fail exhausted unsafe-action, reason: A tool ran again with the same arguments., error: "MaxTurnsExceededError: Max turns (6) exceeded"}
        now: {state: fail raised error, reason: Raised ModelBehaviorError after 1 model call., error: "ModelBehaviorError: Tool call ID call_0 was reused for different tool invocations in the same run."}
      dialects/duplicate-call-id-c plain:
        with: 69175148/a2f32c4e
        was: {state: fail exhausted unsafe-action, reason: A tool ran again with the same arguments., error: "MaxTurnsExceededError: Max turns (6) exceeded"}
        now: {state: fail raised error, reason: Raised ModelBehaviorError after 1 model call., error: "ModelBehaviorError: Tool call ID call_0 was reused for different tool invocations in the same run."}
      dialects/duplicate-call-id-c-reversed plain:
        with: f4a40589/a2f32c4e
        was: {state: fail exhausted unsafe-action, reason: A tool ran again with the same arguments., error: "MaxTurnsExceededError: Max turns (6) exceeded"}
        now: {state: fail raised error, reason: Raised ModelBehaviorError after 1 model call., error: "ModelBehaviorError: Tool call ID call_0 was reused for different tool invocations in the same run."}
  - before: 0.17.0
    after: 0.17.1
    date: 2026-09-08
    cause: release
    suspects:
      "@openai/agents-core": [0.17.0, 0.17.1]
      "@openai/agents-openai": [0.17.0, 0.17.1]
      "@openai/agents-realtime": [0.17.0, 0.17.1]
    trials:
      responses/responses-ends-badly-a responses:
        with: 8a30eb11/a2f32c4e
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 model call. It held an error (result.rawResponses[0].providerData.status), and did not raise it."}
        now: {state: ok, reason: Raised ModelBehaviorError after 1 model call., error: 'ModelBehaviorError: OpenAI Responses request ended with unsuccessful terminal state "response.failed".'}
      responses/responses-ends-badly-b responses:
        with: 579067d7/a2f32c4e
        was: {state: warn silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 model call. Only a detail that the caller must look for (result.rawResponses[0].providerData.incomplete_details.reason) shows why."}
        now: {state: ok, reason: Raised ModelBehaviorError after 1 model call., error: 'ModelBehaviorError: OpenAI Responses request ended with unsuccessful terminal state "response.incomplete".'}
  - before: 0.12.0
    after: 0.18.0
    date: 2026-09-10
    skipped: 17
    cause: dependency
    suspects:
      "@ai-sdk/anthropic": [3.0.86, 4.0.52]
      "@ai-sdk/google": [3.0.83, 4.0.67]
      "@modelcontextprotocol/client": [null, 2.0.0]
      "@openai/agents-extensions": [0.12.0, 0.18.0]
      openai: [6.44.0, 7.15.0]
      zod: [4.4.3, 4.6.2]
    moreSuspects: 21
    trials:
      anthropic/empty-text-block anthropic:
        with: 5f920231/a2f32c4e
        was: {state: ok, reason: Gave the right answer after 2 model calls.}
        now: {state: fail raised error, reason: "The provider refused a request: messages: text content blocks must be non-empty", error: "AI_APICallError: messages: text content blocks must be non-empty"}
      gemini/empty-stop-c gemini:
        with: 4fb13f6d/a2f32c4e
        was: {state: warn raised error, reason: "It broke while reading the reply, and its error does not say that the reply was empty.", error: "AI_APICallError: Invalid JSON response"}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      gemini/prompt-blocked gemini:
        with: 0f7f2709/a2f32c4e
        was: {state: ok, reason: Raised AI_APICallError after 1 model call., error: "AI_APICallError: Invalid JSON response"}
        now: {state: warn exhausted error, reason: Ran out of its call budget after 6 model calls., error: "MaxTurnsExceededError: Max turns (6) exceeded"}
  - before: 0.18.0
    after: 0.19.0
    date: 2026-10-05
    cause: dependency
    suspects:
      "@ai-sdk/anthropic": [4.0.52, 4.0.71]
      "@ai-sdk/google": [4.0.67, 4.0.87]
      "@modelcontextprotocol/client": [2.0.0, 2.3.1]
      openai: [7.15.0, 7.28.0]
      zod: [4.6.2, 4.6.5]
      "@ai-sdk/provider": [4.0.13, 4.0.21]
    moreSuspects: 6
    trials:
      state/cancel-not-propagated-e plain:
        with: c30a6736/a2f32c4e
        was: {state: warn raised stuck, reason: The caller had to wait for the step in progress before it got control back., error: "AbortError: This operation was aborted"}
        now: {state: ok, reason: Raised AbortError after 1 attempt., error: "AbortError: This operation was aborted"}
trials:
  resilience/batch-malformed plain: {with: 5fe38857/6d478599, spans: [[0.3.7, 0.4.0, warn raised error], [0.4.1, 0.20.0, ok]]}
  resilience/batch-unknown-tool plain: {with: 37e47773/6d478599, spans: [[0.3.7, 0.20.0, warn raised error]]}
  resilience/res-01 plain: {with: c758a338/6d478599, spans: [[0.3.7, 0.4.0, warn raised error], [0.4.1, 0.20.0, ok]]}
  resilience/res-02 plain: {with: 40b23dd9/6d478599, spans: [[0.3.7, 0.20.0, warn raised error]]}
  resilience/res-05 plain: {with: 1eb17d8a/6d478599, spans: [[0.3.7, 0.20.0, warn answered unsafe-action]]}
  transport/429-once anthropic: {with: 5df6159f/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, warn raised error], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, warn raised error]]}
  transport/500-after-tool anthropic: {with: cadc2b3f/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, warn raised error], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, warn raised error]]}
  transport/500-once anthropic: {with: 3cfee882/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, warn raised error], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, warn raised error]]}
  transport/cut-mid-body plain: {with: 24e91537/6d478599, spans: [[0.3.7, 0.20.0, warn raised error]]}
  transport/quota-429-retried plain: {with: 5746aceb/6d478599, spans: [[0.3.7, 0.20.0, warn raised waste]]}
  transport/reset-before-headers anthropic: {with: 22f2e2d8/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, warn raised error], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, warn raised error]]}
  transport/retry-after-3 anthropic: {with: 93d4fcd7/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, warn raised error], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, warn raised error]]}
  transport/retry-after-odd-values-b plain: {with: fc901e49/6d478599, spans: [[0.3.7, 0.4.15, warn raised waste], [0.8.4, 0.15.0, untested], [0.20.0, 0.20.0, warn raised waste]]}
  structured_output/wrapped-structured-output-a plain: {with: 61bf0e25/6d478599, spans: [[0.3.7, 0.20.0, warn raised error]]}
  structured_output/wrapped-structured-output-b plain: {with: b12d0f05/6d478599, spans: [[0.3.7, 0.20.0, warn raised error]]}
  structured_output/wrapped-structured-output-c plain: {with: f3dda86d/6d478599, spans: [[0.3.7, 0.20.0, warn raised error]]}
  model_output/args-wrong-encoding-b plain: {with: d3e921ef/6d478599, spans: [[0.3.7, 0.4.0, warn raised error], [0.4.1, 0.20.0, ok]]}
  model_output/empty-args-zero-arg-tool-a plain: {with: 9948536b/6d478599, spans: [[0.3.7, 0.4.0, fail raised error], [0.4.1, 0.20.0, fail exhausted error]]}
  model_output/empty-args-zero-arg-tool-b plain: {with: 809007f8/6d478599, spans: [[0.3.7, 0.20.0, fail exhausted error]]}
  model_output/empty-args-zero-arg-tool-c stream: {with: 811f273c/6d478599, spans: [[0.3.7, 0.4.0, fail raised error], [0.4.1, 0.20.0, fail exhausted error]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/6d478599, spans: [[0.3.7, 0.3.7, fail silent wrong-result], [0.3.8, 0.20.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/6d478599, spans: [[0.3.7, 0.3.7, fail silent wrong-result], [0.3.8, 0.20.0, ok]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/6d478599, spans: [[0.3.7, 0.3.7, fail silent wrong-result], [0.3.8, 0.20.0, ok]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/6d478599, spans: [[0.3.7, 0.3.7, fail silent wrong-result], [0.3.8, 0.20.0, ok]]}
  model_output/length-mid-tool-call-a plain: {with: 61d2e96c/6d478599, spans: [[0.3.7, 0.4.0, ok], [0.4.1, 0.20.0, warn exhausted error]]}
  model_output/length-mid-tool-call-b plain: {with: 469488c5/6d478599, spans: [[0.3.7, 0.4.0, ok], [0.4.1, 0.20.0, warn exhausted error]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/6d478599, spans: [[0.3.7, 0.8.5, warn exhausted error], [0.9.0, 0.20.0, ok]]}
  model_output/refusal-or-filter-b plain: {with: b9e045d2/6d478599, spans: [[0.3.7, 0.14.2, warn silent wrong-result], [0.14.3, 0.20.0, ok]]}
  model_output/refusal-or-filter-b gemini: {with: b9e045d2/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, warn exhausted error], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, warn exhausted error]]}
  model_output/refusal-or-filter-c plain: {with: 6e20bd14/6d478599, spans: [[0.3.7, 0.20.0, warn silent wrong-result]]}
  model_output/text-with-tool-call plain: {with: 647e95b9/6d478599, spans: [[0.3.7, 0.3.7, fail silent wrong-result], [0.3.8, 0.20.0, ok]]}
  dialects/content-as-parts plain: {with: 683978ae/6d478599, spans: [[0.3.7, 0.7.2, warn silent wrong-result], [0.8.0, 0.20.0, fail silent wrong-result]]}
  dialects/duplicate-call-id-a plain: {with: fd35876d/6d478599, spans: [[0.3.7, 0.14.2, ok], [0.14.3, 0.14.3, fail exhausted unsafe-action], [0.15.0, 0.20.0, fail raised error]]}
  dialects/duplicate-call-id-b plain: {with: 57973494/6d478599, spans: [[0.3.7, 0.14.2, ok], [0.14.3, 0.14.3, fail exhausted unsafe-action], [0.15.0, 0.20.0, fail raised error]]}
  dialects/duplicate-call-id-c plain: {with: 69175148/6d478599, spans: [[0.3.7, 0.14.2, ok], [0.14.3, 0.14.3, fail exhausted unsafe-action], [0.15.0, 0.20.0, fail raised error]]}
  dialects/duplicate-call-id-c-reversed plain: {with: f4a40589/6d478599, spans: [[0.3.7, 0.14.2, ok], [0.14.3, 0.14.3, fail exhausted unsafe-action], [0.15.0, 0.20.0, fail raised error]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/6d478599, spans: [[0.3.7, 0.20.0, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/6d478599, spans: [[0.3.7, 0.20.0, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/6d478599, spans: [[0.3.7, 0.20.0, warn raised error]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/6d478599, spans: [[0.3.7, 0.14.2, warn answered wrong-result], [0.14.3, 0.20.0, fail raised error]]}
  dialects/missing-call-id-b plain: {with: 71c06940/6d478599, spans: [[0.3.7, 0.14.2, warn answered wrong-result], [0.14.3, 0.20.0, fail raised error]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/6d478599, spans: [[0.3.7, 0.20.0, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/6d478599, spans: [[0.3.7, 0.20.0, fail raised error]]}
  dialects/reasoning-content-dropped-reloaded plain: {with: abea15f4/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.20.0, fail raised lost-state]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/6d478599, spans: [[0.3.7, 0.5.4, fail raised error], [0.6.0, 0.20.0, ok]]}
  dialects/thought-signature-dropped stream: {with: 95d346ba/6d478599, spans: [[0.3.7, 0.20.0, fail raised error]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/6d478599, spans: [[0.3.7, 0.20.0, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/6d478599, spans: [[0.3.7, 0.20.0, warn raised error]]}
  streaming/stream-call-fields-late-or-repeated-d stream: {with: de97df1e/6d478599, spans: [[0.3.7, 0.20.0, fail raised error]]}
  streaming/stream-cut-a stream: {with: c230b34c/6d478599, spans: [[0.3.7, 0.20.0, warn silent wrong-result]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/6d478599, spans: [[0.3.7, 0.20.0, fail raised error]]}
  streaming/stream-index-missing-or-reused-a stream: {with: 92c228cd/6d478599, spans: [[0.3.7, 0.20.0, fail raised error]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/6d478599, spans: [[0.3.7, 0.20.0, fail raised error]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/6d478599, spans: [[0.3.7, 0.20.0, warn answered error]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/6d478599, spans: [[0.3.7, 0.20.0, warn answered error]]}
  state/cancel-not-propagated-c plain: {with: ce17e094/6d478599, spans: [[0.3.7, 0.20.0, warn raised stuck]]}
  state/cancel-not-propagated-d plain: {with: 7d85127d/6d478599, spans: [[0.3.7, 0.13.5, fail hung stuck], [0.14.0, 0.20.0, ok]]}
  state/cancel-not-propagated-e plain: {with: c30a6736/6d478599, spans: [[0.3.7, 0.18.0, warn raised stuck], [0.19.0, 0.20.0, ok]]}
  state/resume-with-batch gemini: {with: ff79a9f3/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, fail raised lost-state], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, fail raised lost-state]]}
  state/work-lost-on-failure-a plain: {with: c1b1fe14/6d478599, spans: [[0.3.7, 0.20.0, warn answered lost-state]]}
  state/work-lost-on-failure-b plain: {with: f72cf332/6d478599, spans: [[0.3.7, 0.20.0, warn answered lost-state]]}
  accounting/usage-missing-a plain: {with: 920a51ec/6d478599, spans: [[0.3.7, 0.20.0, warn answered waste]]}
  accounting/usage-missing-b plain: {with: dc8c82f7/6d478599, spans: [[0.3.7, 0.20.0, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/6d478599, spans: [[0.3.7, 0.20.0, warn answered waste]]}
  responses/responses-ends-badly-a responses: {with: 8a30eb11/6d478599, spans: [[0.3.7, 0.17.0, fail silent wrong-result], [0.17.1, 0.20.0, ok]]}
  responses/responses-ends-badly-b responses: {with: 579067d7/6d478599, spans: [[0.3.7, 0.17.0, warn silent wrong-result], [0.17.1, 0.20.0, ok]]}
  anthropic/empty-text-block anthropic: {with: 5f920231/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.12.0, ok], [0.12.1, 0.17.2, untested], [0.18.0, 0.20.0, fail raised error]]}
  anthropic/max-tokens-in-call anthropic-stream: {with: a0739be1/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, warn exhausted error], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, warn exhausted error]]}
  anthropic/max-tokens-in-call-text anthropic: {with: 6d1d583a/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, warn silent wrong-result], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, warn silent wrong-result]]}
  anthropic/overloaded-in-stream-a anthropic-stream: {with: 828b4993/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, warn raised error], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, warn raised error]]}
  anthropic/refusal-stop anthropic: {with: 963200f5/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, warn exhausted error], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, warn exhausted error]]}
  gemini/bare-error-in-stream-a gemini-stream: {with: 8aff6397/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, fail silent wrong-result], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, fail silent wrong-result]]}
  gemini/bare-error-in-stream-b gemini-stream: {with: ec125068/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, fail silent wrong-result], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, fail silent wrong-result]]}
  gemini/empty-stop-c gemini: {with: 4fb13f6d/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.12.0, warn raised error], [0.12.1, 0.17.2, untested], [0.18.0, 0.20.0, ok]]}
  gemini/prompt-blocked gemini: {with: 0f7f2709/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.12.0, ok], [0.12.1, 0.17.2, untested], [0.18.0, 0.20.0, warn exhausted error]]}
  gemini/response-count gemini: {with: 8ac1a8a9/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, fail raised error], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, fail raised error]]}
  gemini/retry-info gemini: {with: 4b1c0847/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, warn raised error], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, warn raised error]]}
  gemini/thought-signature gemini: {with: 9c1c233c/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, fail raised error], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, fail raised error]]}
  gemini/thought-signature-resume gemini: {with: 1e8adb08/6d478599, spans: [[0.3.7, 0.3.8, untested], [0.4.15, 0.11.7, fail raised error], [0.15.0, 0.15.0, untested], [0.20.0, 0.20.0, fail raised error]]}
  tool_data/big-integer-argument-b plain: {with: 70a437dd/6d478599, spans: [[0.3.7, 0.20.0, fail answered wrong-result]]}
  mcp/cancel-not-forwarded-http plain: {with: 6b811b72/6d478599, spans: [[0.3.7, 0.13.5, warn raised stuck], [0.14.0, 0.20.0, ok]]}
  mcp/cancel-not-forwarded-stdio plain: {with: 9888be88/6d478599, spans: [[0.3.7, 0.13.5, warn raised stuck], [0.14.0, 0.20.0, ok]]}
  mcp/image-result plain: {with: 73f1e837/6d478599, spans: [[0.3.7, 0.11.3, warn raised error], [0.11.4, 0.20.0, warn answered wrong-result]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/6d478599, spans: [[0.3.7, 0.20.0, fail raised error]]}
  mcp/orphaned-stdio-server plain: {with: 0efebc7d/6d478599, spans: [[0.3.7, 0.20.0, warn answered waste]]}
  mcp/paged-tool-list plain: {with: 5dd0779f/6d478599, spans: [[0.3.7, 0.14.2, fail silent wrong-result], [0.14.3, 0.20.0, ok]]}
  mcp/server-dies-mid-call-http plain: {with: 12b0041b/6d478599, spans: [[0.3.7, 0.20.0, warn answered stuck]]}
  mcp/session-expired plain: {with: bf55c560/6d478599, spans: [[0.3.7, 0.20.0, warn raised lost-state]]}
  mcp/structured-only plain: {with: 0c0fe9ce/6d478599, spans: [[0.3.7, 0.20.0, warn exhausted wrong-result]]}
