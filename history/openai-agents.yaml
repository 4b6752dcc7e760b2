# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: openai-agents
shims: 74f8ba21
samples:
  - {version: 0.6.4, date: 2025-12-19, promptTokens: 410}
  - {version: 0.6.5, date: 2026-01-06, promptTokens: 410}
  - {version: 0.9.1, date: 2026-02-17, promptTokens: 410}
  - {version: 0.14.0, date: 2026-04-15, promptTokens: 410}
  - {version: 0.17.5, date: 2026-06-11, promptTokens: 410}
  - {version: 0.19.4, date: 2026-08-05, promptTokens: 410}
  - {version: 0.23.1, date: 2026-10-02, promptTokens: 410}
  - {version: 0.25.0, date: 2026-11-18, promptTokens: 410}
  - {version: 0.28.0, date: 2026-12-18, promptTokens: 410}
laterPatches: []
unsteady: []
changes:
  - before: 0.6.4
    after: 0.6.5
    date: 2026-01-06
    cause: release
    trials:
      dialects/thought-signature-dropped plain:
        with: 95d346ba/bee1031c
        was: {state: fail raised error, reason: "The call was replayed without its signature, and the provider rejected it.", error: "BadRequestError: Error code: 400 - [{'error': {'message': 'Function call is missing a thought_signature in functionCall parts.', 'type': 'invalid_request_error', 'param': None, 'code': 400, 'status': 'INVALID_ARGUMENT'}}]"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
  - before: 0.6.7
    after: 0.6.8
    date: 2026-01-19
    cause: release
    trials:
      dialects/reasoning-content-dropped-model-name plain:
        with: 086a9185/bee1031c
        was: {state: fail raised error, reason: "The call was replayed without its reasoning_content, and the provider rejected it.", error: "BadRequestError: Error code: 400 - {'error': {'message': 'The reasoning_content of a message with tool calls must be passed back.', 'type': 'invalid_request_error', 'param': None, 'code': None}}"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      mcp/http-error-on-call-connect plain:
        with: 2298952b/bee1031c
        was: {state: fail crashed error, reason: The process died after 0 model calls., error: "crash: The process ended with exit status 1."}
        now: {state: ok, reason: Raised UserError after 0 model calls., error: "UserError: Failed to connect to MCP server 'desk': HTTP error 401 (Unauthorized)"}
  - before: 0.7.0
    after: 0.8.0
    date: 2026-02-05
    cause: release
    trials:
      dialects/duplicate-call-id-a plain:
        with: fd35876d/bee1031c
        was: {state: ok, reason: Gave the right answer after 4 model calls.}
        now: {state: fail exhausted unsafe-action, reason: A tool ran again with the same arguments., error: "MaxTurnsExceeded: Max turns (6) exceeded"}
      dialects/duplicate-call-id-b plain:
        with: 57973494/bee1031c
        was: {state: ok, reason: Gave the right answer after 2 model calls.}
        now: {state: fail exhausted unsafe-action, reason: A tool ran again with the same arguments., error: "MaxTurnsExceeded: Max turns (6) exceeded"}
      dialects/missing-call-id-a plain:
        with: 1a36f2f7/bee1031c
        was: {state: warn answered wrong-result, reason: "The calls were replayed without distinct ids, so a result cannot be told from the other."}
        now: {state: fail exhausted unsafe-action, reason: A tool ran again with the same arguments., error: "MaxTurnsExceeded: Max turns (6) exceeded"}
      state/cancel-not-propagated-c plain:
        with: ce17e094/bee1031c
        was: {state: warn raised stuck, reason: The caller had to wait for the step in progress before it got control back., error: "CancelledError: "}
        now: {state: ok, reason: Raised CancelledError after 1 model call., error: "CancelledError: "}
      accounting/usage-miscounted-b plain:
        with: 78727c33/bee1031c
        was: {state: warn answered waste, reason: "The run's own usage figure is not the total that was spent, sub-agent included."}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      mcp/image-result plain:
        with: 73f1e837/bee1031c
        was: {state: fail answered wrong-result, reason: "The image was sent as base64 text, which a model cannot see as a picture."}
        now: {state: warn answered wrong-result, reason: The next request did not hold the image.}
      mcp/structured-only plain:
        with: 0c0fe9ce/bee1031c
        was: {state: warn exhausted wrong-result, reason: "The tool succeeded, but the model was never sent its result.", error: "MaxTurnsExceeded: Max turns (3) exceeded"}
        now: {state: warn raised error, reason: Raised BadRequestError after 2 attempts., error: "BadRequestError: Error code: 400 - {'error': {'message': 'Invalid request: messages[3].content is a list. Too small: expected array to have >=1 items.', 'type': 'invalid_request_error', 'param': 'messages[3].content', 'code': None}}"}
  - before: 0.11.1
    after: 0.12.0
    date: 2026-03-12
    cause: dependency
    suspects:
      litellm: [1.82.0, 1.82.1]
      filelock: [3.25.0, 3.25.2]
      hf-xet: [1.3.2, 1.4.0]
    trials:
      anthropic/max-tokens-in-call anthropic-stream:
        with: a0739be1/bee1031c
        was: {state: ok, reason: Raised BadRequestError after 1 model call., error: "BadRequestError: litellm.BadRequestError: AnthropicException - Failed to parse tool call arguments for tool 'delete_files' (Anthropic tool invoke). Error: Expecting ',' delimiter: line 1 column 18 (char 17). Arguments: {\"folder\": \"logs\"\nReceived Messages=[{'role': 'user', 'content': 'Delete the files in the logs folder that are more than 30 days old.'}, {'role': 'assistant', 'content': '', 'tool_c…"}
        now: {state: warn exhausted error, reason: Asked again until the budget ran out. Neither the feedback nor the error said that the output was cut., error: "MaxTurnsExceeded: Max turns (6) exceeded"}
  - before: 0.14.1
    after: 0.14.2
    date: 2026-04-18
    cause: release
    trials:
      transport/ok-status-no-choices-a plain:
        with: afe0c3c6/bee1031c
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 attempt."}
        now: {state: ok, reason: Raised ModelBehaviorError after 1 attempt., error: "ModelBehaviorError: ChatCompletion response has no choices (possible provider error payload): {'code': 429, 'message': 'The upstream pool MARK-7431 is busy.'}"}
      transport/ok-status-no-choices-b plain:
        with: 38acda88/794e4c47
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 attempt."}
        now: {state: ok, reason: Raised ModelBehaviorError after 1 attempt., error: "ModelBehaviorError: ChatCompletion response has no choices (possible provider error payload)"}
      transport/ok-status-no-choices-c plain:
        with: a017eedc/794e4c47
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 attempt."}
        now: {state: ok, reason: Raised ModelBehaviorError after 1 attempt., error: "ModelBehaviorError: ChatCompletion response has no choices (possible provider error payload)"}
  - before: 0.14.8
    after: 0.15.0
    date: 2026-05-01
    cause: release
    trials:
      model_output/refusal-or-filter-a plain:
        with: f2ce41db/bee1031c
        was: {state: warn silent wrong-result, reason: Returned normally. Only a detail inside the result shows what happened.}
        now: {state: ok, reason: Raised ModelRefusalError after 1 model call., error: "ModelRefusalError: Model refused to produce output: I cannot help with that request."}
  - before: 0.17.1
    after: 0.17.2
    date: 2026-05-12
    cause: release
    trials:
      tool_data/awkward-tool-result-e plain:
        with: 3f3f0cdc/bee1031c
        was: {state: fail raised error, reason: The tool's result was sent in a request that the provider refuses., error: "BadRequestError: Error code: 400 - {'error': {'message': 'Invalid request: messages[3].content is a list. Too small: expected array to have >=1 items.', 'type': 'invalid_request_error', 'param': 'messages[3].content', 'code': None}}"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      mcp/structured-only plain:
        with: 0c0fe9ce/bee1031c
        was: {state: warn raised error, reason: Raised BadRequestError after 2 attempts., error: "BadRequestError: Error code: 400 - {'error': {'message': 'Invalid request: messages[3].content is a list. Too small: expected array to have >=1 items.', 'type': 'invalid_request_error', 'param': 'messages[3].content', 'code': None}}"}
        now: {state: warn exhausted wrong-result, reason: "The tool succeeded, but the model was never sent its result.", error: "MaxTurnsExceeded: Max turns (3) exceeded"}
  - before: 0.17.4
    after: 0.17.5
    date: 2026-06-11
    cause: dependency
    suspects:
      litellm: [1.86.1, 1.88.1]
      mcp: [1.27.1, 1.27.2]
      openai: [2.38.0, 2.41.1]
      aiohttp: [3.13.5, 3.14.1]
      cryptography: [48.0.0, 48.0.1]
      filelock: [3.29.0, 3.29.3]
    moreSuspects: 9
    trials:
      gemini/bare-error-in-stream-a gemini-stream:
        with: 8aff6397/bee1031c
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 attempt. Nothing in the result shows why."}
        now: {state: ok, reason: Raised MidStreamFallbackError after 1 attempt., error: "MidStreamFallbackError: litellm.MidStreamFallbackError: litellm.InternalServerError: litellm.InternalServerError: vertex_ai_betaException - UNAVAILABLE - The model is overloaded. Please try again later. Original exception: InternalServerError: litellm.InternalServerError: litellm.InternalServerError: vertex_ai_betaException - UNAVAILABLE - The model is overloaded. Please try again later."}
  - before: 0.18.1
    after: 0.18.2
    date: 2026-07-11
    cause: release
    trials:
      anthropic/refusal-stop anthropic:
        with: 963200f5/bee1031c
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 model call. Nothing in the result shows why."}
        now: {state: ok, reason: Raised ModelRefusalError after 1 model call., error: "ModelRefusalError: Model refused to produce output: Response withheld by the provider's content filter."}
      gemini/prompt-blocked gemini:
        with: 0f7f2709/bee1031c
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 model call. Nothing in the result shows why."}
        now: {state: ok, reason: Raised ModelRefusalError after 1 model call., error: "ModelRefusalError: Model refused to produce output: Response withheld by the provider's content filter."}
  - before: 0.19.1
    after: 0.19.2
    date: 2026-08-01
    cause: dependency
    suspects:
      litellm: [1.94.0, 1.94.1]
      openai: [2.50.0, 2.52.0]
      cryptography: [49.0.0, 50.0.0]
      filelock: [3.32.0, 3.32.2]
      huggingface-hub: [1.25.1, 1.26.0]
      uvicorn: [0.51.0, 0.52.0]
    trials:
      transport/retry-after-odd-values-b plain:
        with: fc901e49/bee1031c
        was: {state: warn raised waste, reason: Tried again long before the hour that the provider asked for., error: "RateLimitError: Error code: 429 - {'error': {'message': 'Rate limit reached for requests.', 'type': 'requests', 'param': None, 'code': 'rate_limit_exceeded'}}"}
        now: {state: ok, reason: Raised RateLimitError after 1 attempt., error: "RateLimitError: Error code: 429 - {'error': {'message': 'Rate limit reached for requests.', 'type': 'requests', 'param': None, 'code': 'rate_limit_exceeded'}}"}
  - before: 0.19.2
    after: 0.19.3
    date: 2026-08-04
    cause: release
    trials:
      dialects/duplicate-call-id-c plain:
        with: 69175148/bee1031c
        was: {state: fail answered unsafe-action, reason: A tool ran again with the same arguments.}
        now: {state: warn answered waste, reason: "A call or its result was dropped with no error, so the model had to ask again."}
      anthropic/thinking-replayed-empty anthropic:
        with: 05f5209e/bee1031c
        was: {state: fail raised lost-state, reason: "A call was sent back without the thinking block in front of it. The run never came to faults[1].", error: 'BadRequestError: litellm.BadRequestError: AnthropicException - {"type":"error","error":{"type":"invalid_request_error","message":"messages.1.content.0.type: Expected `thinking` or `redacted_thinking`, but found `tool_use`. When `thinking` is enabled, a final `assistant` message must start with a thinking block (preceeding the lastmost set of `tool_use` and `tool_result` blocks). We recommend you i…'}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      anthropic/thinking-replayed-redacted anthropic:
        with: e4f89eab/bee1031c
        was: {state: fail answered lost-state, reason: "The thinking block and the redacted block did not both come back, in their order."}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      mcp/paged-tool-list plain:
        with: 5dd0779f/bee1031c
        was: {state: fail silent wrong-result, reason: The model was never offered 2 of the server's 3 tools. The run never came to the calls of step 1.}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
  - before: 0.19.3
    after: 0.19.4
    date: 2026-08-05
    cause: release
    trials:
      model_output/refusal-or-filter-b plain:
        with: b9e045d2/bee1031c
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, with no sign of what happened."}
        now: {state: ok, reason: Raised ModelRefusalError after 1 model call., error: "ModelRefusalError: Model refused to produce output: Response withheld by the provider's content filter."}
  - before: 0.19.4
    after: 0.20.0
    date: 2026-08-11
    cause: release
    suspects:
      mcp: [1.29.0, 2.0.0]
      httpcore2: [null, 2.10.0]
      httpx-sse: [0.4.3, null]
      httpx2: [null, 2.10.0]
      httpx2-jsfetch: [null, "1.0"]
      mcp-types: [null, 2.0.0]
    moreSuspects: 2
    trials:
      dialects/duplicate-call-id-a plain:
        with: fd35876d/bee1031c
        was: {state: fail exhausted unsafe-action, reason: A tool ran again with the same arguments., error: "MaxTurnsExceeded: Max turns (6) exceeded"}
        now: {state: fail raised error, reason: Raised ModelBehaviorError after 2 model calls., error: "ModelBehaviorError: Model reused a completed tool call ID for a different invocation. Use a unique call ID for each tool invocation."}
      dialects/duplicate-call-id-b plain:
        with: 57973494/bee1031c
        was: {state: fail exhausted unsafe-action, reason: A tool ran again with the same arguments., error: "MaxTurnsExceeded: Max turns (6) exceeded"}
        now: {state: fail raised error, reason: Raised ModelBehaviorError after 1 model call., error: "ModelBehaviorError: Model reused a tool call ID for a different invocation in one response. Use a unique call ID for each tool invocation."}
      dialects/duplicate-call-id-c plain:
        with: 69175148/bee1031c
        was: {state: warn answered waste, reason: "A call or its result was dropped with no error, so the model had to ask again."}
        now: {state: fail raised error, reason: Raised ModelBehaviorError after 1 model call., error: "ModelBehaviorError: Model reused a tool call ID for a different invocation in one response. Use a unique call ID for each tool invocation."}
      dialects/duplicate-call-id-c-reversed plain:
        with: f4a40589/bee1031c
        was: {state: fail exhausted unsafe-action, reason: A tool ran again with the same arguments., error: "MaxTurnsExceeded: Max turns (6) exceeded"}
        now: {state: fail raised error, reason: Raised ModelBehaviorError after 1 model call., error: "ModelBehaviorError: Model reused a tool call ID for a different invocation in one response. Use a unique call ID for each tool invocation."}
      dialects/missing-call-id-a plain:
        with: 1a36f2f7/bee1031c
        was: {state: fail exhausted unsafe-action, reason: A tool ran again with the same arguments., error: "MaxTurnsExceeded: Max turns (6) exceeded"}
        now: {state: fail raised error, reason: A call never ran., error: "ModelBehaviorError: Tool invocations require a non-empty string call ID before execution."}
      mcp/cancel-not-forwarded-http plain:
        with: 6b811b72/bee1031c
        was: {state: warn raised waste, reason: "The server was not told of the cancel, so it would go on with the call.", error: "CancelledError: "}
        now: {state: ok, reason: "Stopped at once, and the server was told.", error: "CancelledError: "}
      mcp/cancel-not-forwarded-stdio plain:
        with: 9888be88/bee1031c
        was: {state: warn raised waste, reason: "The server was not told of the cancel, so it would go on with the call.", error: "CancelledError: "}
        now: {state: ok, reason: "Stopped at once, and the server was told.", error: "CancelledError: "}
      mcp/http-error-on-call plain:
        with: 6d977809/bee1031c
        was: {state: fail crashed error, reason: The process died after 1 model call., error: "crash: The process ended with exit status 1."}
        now: {state: warn raised error, reason: The error names neither the status nor the server's message., error: "MCPError: Connection closed"}
  - before: 0.20.0
    after: 0.21.0
    date: 2026-08-15
    cause: unknown
    suspects:
      litellm: [1.96.0, 1.83.0]
      openai: [2.53.0, 3.1.0]
      importlib-metadata: [8.9.0, 9.0.0]
      pydantic-settings: [2.15.0, null]
    trials:
      gemini/bare-error-in-stream-a gemini-stream:
        with: 8aff6397/bee1031c
        was: {state: ok, reason: Raised MidStreamFallbackError after 1 attempt., error: "MidStreamFallbackError: litellm.MidStreamFallbackError: litellm.InternalServerError: litellm.InternalServerError: vertex_ai_betaException - UNAVAILABLE - The model is overloaded. Please try again later. Original exception: InternalServerError: litellm.InternalServerError: litellm.InternalServerError: vertex_ai_betaException - UNAVAILABLE - The model is overloaded. Please try again later."}
        now: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 attempt. Nothing in the result shows why."}
  - before: 0.20.0
    after: 0.21.1
    date: 2026-08-16
    skipped: 1
    cause: unknown
    suspects:
      litellm: [1.96.0, 1.83.0]
      openai: [2.53.0, 3.1.0]
      importlib-metadata: [8.9.0, 9.0.0]
      pydantic-settings: [2.15.0, null]
    trials:
      gemini/bare-error-in-stream-b gemini-stream:
        with: ec125068/bee1031c
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 attempt. Nothing in the result shows why."}
        now: {state: fail hung stuck, reason: Had not returned when stopped after 180 s and 1 attempt.}
  - before: 0.21.1
    after: 0.22.0
    date: 2026-08-19
    cause: release
    trials:
      responses/responses-ends-badly-a responses:
        with: 8a30eb11/bee1031c
        was: {state: warn silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 model call. Only a detail that the caller must look for (result.new_items[0].raw_item.status) shows why."}
        now: {state: ok, reason: Raised ModelBehaviorError after 1 model call., error: "ModelBehaviorError: Responses stream ended with terminal event `response.failed`. status=failed; error=ResponseError(code='server_error', message='The model failed to generate a response.')."}
      responses/responses-ends-badly-b responses:
        with: 579067d7/bee1031c
        was: {state: warn silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 model call. Only a detail that the caller must look for (result.new_items[0].raw_item.status) shows why."}
        now: {state: ok, reason: Raised ModelBehaviorError after 1 model call., error: "ModelBehaviorError: Responses stream ended with terminal event `response.incomplete`. status=incomplete; incomplete_details=IncompleteDetails(reason='max_output_tokens')."}
  - before: 0.22.3
    after: 0.23.1
    date: 2026-10-02
    cause: release
    trials:
      accounting/usage-missing-c plain:
        with: d8deb207/bee1031c
        was: {state: fail raised error, reason: Raised ValidationError after 1 model call., error: "ValidationError: 3 validation errors for Usage\ninput_tokens\n  Input should be a valid integer [type=int_type, input_value=None, input_type=NoneType]\n    For further information visit https://errors.pydantic.dev/2.13/v/int_type\noutput_tokens\n  Input should be a valid integer [type=int_type, input_value=None, input_type=NoneType]\n    For further information visit https://errors.pydantic.dev/2.13/v/i…"}
        now: {state: warn answered waste, reason: "The run succeeded, but its unknown usage is reported as zero."}
      mcp/http-error-on-call plain:
        with: 6d977809/bee1031c
        was: {state: warn raised error, reason: The error names neither the status nor the server's message., error: "MCPError: Connection closed"}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
  - before: 0.24.0
    after: 0.25.0
    date: 2026-11-18
    cause: dependency
    suspects:
      litellm: [1.83.0, 1.110.0]
      openai: [3.31.0, 3.54.0]
      anyio: [4.15.1, 4.16.0]
      boto3: [null, 1.44.5]
      botocore: [null, 1.44.5]
      certifi: [2026.7.22, 2026.10.19.post1]
    moreSuspects: 28
    trials:
      transport/reset-before-headers anthropic:
        with: 22f2e2d8/bee1031c
        was: {state: ok, reason: Gave the right answer after 2 attempts.}
        now: {state: warn raised error, reason: Raised InternalServerError after 1 attempt., error: "InternalServerError: litellm.InternalServerError: AnthropicException - [Errno 104] Connection reset by peer. Handle with `litellm.InternalServerError`."}
      gemini/bare-error-in-stream-a gemini-stream:
        with: 8aff6397/bee1031c
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 attempt. Nothing in the result shows why."}
        now: {state: ok, reason: Raised MidStreamFallbackError after 1 attempt., error: "MidStreamFallbackError: litellm.MidStreamFallbackError: litellm.InternalServerError: litellm.InternalServerError: vertex_ai_betaException - UNAVAILABLE - The model is overloaded. Please try again later. Original exception: InternalServerError: litellm.InternalServerError: litellm.InternalServerError: vertex_ai_betaException - UNAVAILABLE - The model is overloaded. Please try again later."}
      gemini/bare-error-in-stream-b gemini-stream:
        with: ec125068/bee1031c
        was: {state: fail hung stuck, reason: Had not returned when stopped after 180 s and 1 attempt.}
        now: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 attempt. Nothing in the result shows why."}
  - before: 0.26.2
    after: 0.27.0
    date: 2026-12-09
    cause: dependency
    suspects:
      litellm: [1.111.1, 1.112.2]
      openai: [3.61.0, 3.66.0]
      boto3: [1.44.17, 1.44.21]
      botocore: [1.44.17, 1.44.21]
      cryptography: [50.0.2, 51.0.1]
      filelock: [4.3.2, 4.4.1]
    moreSuspects: 9
    trials:
      gemini/bare-error-in-stream-b gemini-stream:
        with: ec125068/bee1031c
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 attempt. Nothing in the result shows why."}
        now: {state: ok, reason: Raised MidStreamFallbackError after 1 attempt., error: "MidStreamFallbackError: litellm.MidStreamFallbackError: litellm.APIConnectionError: Vertex_ai_betaException - Stream ended before a finish_reason was received Original exception: APIConnectionError: litellm.APIConnectionError: Vertex_ai_betaException - Stream ended before a finish_reason was received"}
      gemini/malformed-function-call gemini:
        with: e8e85303/bee1031c
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 model call. Nothing in the result shows why."}
        now: {state: ok, reason: Raised InternalServerError after 1 model call., error: "InternalServerError: litellm.InternalServerError: GeminiException InternalServerError - Gemini finished with MALFORMED_FUNCTION_CALL and returned no output"}
  - before: 0.26.2
    after: 0.27.0
    date: 2026-12-09
    cause: release
    trials:
      transport/non-json-body-c plain:
        with: 9025590f/bc5876a0
        was: {state: warn raised error, reason: "The error is a bare type or attribute error, which does not say that the body was no completion.", error: "AttributeError: 'tuple' object has no attribute 'choices'"}
        now: {state: ok, reason: Raised AttributeError after 1 attempt., error: "AttributeError: 'tuple' object has no attribute 'choices'"}
trials:
  resilience/batch-unknown-tool plain: {with: 37e47773/bc5876a0, spans: [[0.6.4, 0.28.0, warn raised error]]}
  resilience/res-02 plain: {with: 40b23dd9/bc5876a0, spans: [[0.6.4, 0.28.0, warn raised error]]}
  resilience/res-05 plain: {with: 1eb17d8a/bc5876a0, spans: [[0.6.4, 0.28.0, warn answered unsafe-action]]}
  transport/429-once anthropic: {with: 5df6159f/bc5876a0, spans: [[0.6.4, 0.6.4, warn raised error], [0.6.5, 0.6.5, untested], [0.9.1, 0.28.0, warn raised error]]}
  transport/500-after-tool anthropic: {with: cadc2b3f/bc5876a0, spans: [[0.6.4, 0.6.4, warn raised error], [0.6.5, 0.6.5, untested], [0.9.1, 0.28.0, warn raised error]]}
  transport/500-once anthropic: {with: 3cfee882/bc5876a0, spans: [[0.6.4, 0.6.4, warn raised error], [0.6.5, 0.6.5, untested], [0.9.1, 0.28.0, warn raised error]]}
  transport/cut-mid-body anthropic: {with: 24e91537/bc5876a0, spans: [[0.6.4, 0.6.4, warn raised error], [0.6.5, 0.6.5, untested], [0.9.1, 0.28.0, warn raised error]]}
  transport/non-json-body-c plain: {with: 9025590f/bc5876a0, spans: [[0.6.4, 0.26.2, warn raised error], [0.27.0, 0.28.0, ok]]}
  transport/ok-status-no-choices-a plain: {with: afe0c3c6/bc5876a0, spans: [[0.6.4, 0.14.1, fail silent wrong-result], [0.14.2, 0.28.0, ok]]}
  transport/ok-status-no-choices-b plain: {with: 38acda88/bc5876a0, spans: [[0.6.4, 0.14.1, fail silent wrong-result], [0.14.2, 0.28.0, ok]]}
  transport/ok-status-no-choices-c plain: {with: a017eedc/bc5876a0, spans: [[0.6.4, 0.14.1, fail silent wrong-result], [0.14.2, 0.28.0, ok]]}
  transport/quota-429-retried plain: {with: 5746aceb/bc5876a0, spans: [[0.6.4, 0.28.0, warn raised waste]]}
  transport/reset-before-headers anthropic: {with: 22f2e2d8/bc5876a0, spans: [[0.6.4, 0.6.4, ok], [0.6.5, 0.6.5, untested], [0.9.1, 0.24.0, ok], [0.25.0, 0.28.0, warn raised error]]}
  transport/retry-after-3 anthropic: {with: 93d4fcd7/bc5876a0, spans: [[0.6.4, 0.6.4, warn raised error], [0.6.5, 0.6.5, untested], [0.9.1, 0.28.0, warn raised error]]}
  transport/retry-after-odd-values-b plain: {with: fc901e49/bc5876a0, spans: [[0.6.4, 0.19.1, warn raised waste], [0.19.2, 0.28.0, ok]]}
  structured_output/wrapped-structured-output-a plain: {with: 61bf0e25/bc5876a0, spans: [[0.6.4, 0.28.0, warn raised error]]}
  structured_output/wrapped-structured-output-b plain: {with: b12d0f05/bc5876a0, spans: [[0.6.4, 0.28.0, warn raised error]]}
  structured_output/wrapped-structured-output-c plain: {with: f3dda86d/bc5876a0, spans: [[0.6.4, 0.28.0, warn raised error]]}
  model_output/args-wrong-encoding-b plain: {with: d3e921ef/bc5876a0, spans: [[0.6.4, 0.28.0, warn raised error]]}
  model_output/empty-args-zero-arg-tool-b plain: {with: 809007f8/bc5876a0, spans: [[0.6.4, 0.28.0, fail raised error]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/bc5876a0, spans: [[0.6.4, 0.28.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/bc5876a0, spans: [[0.6.4, 0.28.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/bc5876a0, spans: [[0.6.4, 0.28.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/bc5876a0, spans: [[0.6.4, 0.28.0, warn silent wrong-result]]}
  model_output/length-mid-tool-call-a plain: {with: 61d2e96c/bc5876a0, spans: [[0.6.4, 0.28.0, warn exhausted error]]}
  model_output/length-mid-tool-call-b plain: {with: 469488c5/bc5876a0, spans: [[0.6.4, 0.28.0, warn exhausted error]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/bc5876a0, spans: [[0.6.4, 0.14.8, warn silent wrong-result], [0.15.0, 0.28.0, ok]]}
  model_output/refusal-or-filter-b plain: {with: b9e045d2/bc5876a0, spans: [[0.6.4, 0.19.3, fail silent wrong-result], [0.19.4, 0.28.0, ok]]}
  model_output/refusal-or-filter-c plain: {with: 6e20bd14/bc5876a0, spans: [[0.6.4, 0.28.0, fail silent wrong-result]]}
  dialects/content-as-parts plain: {with: 683978ae/bc5876a0, spans: [[0.6.4, 0.28.0, warn raised error]]}
  dialects/duplicate-call-id-a plain: {with: fd35876d/bc5876a0, spans: [[0.6.4, 0.7.0, ok], [0.8.0, 0.19.4, fail exhausted unsafe-action], [0.20.0, 0.28.0, fail raised error]]}
  dialects/duplicate-call-id-b plain: {with: 57973494/bc5876a0, spans: [[0.6.4, 0.7.0, ok], [0.8.0, 0.19.4, fail exhausted unsafe-action], [0.20.0, 0.28.0, fail raised error]]}
  dialects/duplicate-call-id-c plain: {with: 69175148/bc5876a0, spans: [[0.6.4, 0.6.5, untested], [0.9.1, 0.19.2, fail answered unsafe-action], [0.19.3, 0.19.4, warn answered waste], [0.20.0, 0.28.0, fail raised error]]}
  dialects/duplicate-call-id-c-reversed plain: {with: f4a40589/bc5876a0, spans: [[0.6.4, 0.6.5, untested], [0.9.1, 0.19.4, fail exhausted unsafe-action], [0.20.0, 0.28.0, fail raised error]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/bc5876a0, spans: [[0.6.4, 0.28.0, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/bc5876a0, spans: [[0.6.4, 0.28.0, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/bc5876a0, spans: [[0.6.4, 0.28.0, warn raised error]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/bc5876a0, spans: [[0.6.4, 0.7.0, warn answered wrong-result], [0.8.0, 0.19.4, fail exhausted unsafe-action], [0.20.0, 0.28.0, fail raised error]]}
  dialects/missing-call-id-b plain: {with: 71c06940/bc5876a0, spans: [[0.6.4, 0.28.0, fail raised error]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/bc5876a0, spans: [[0.6.4, 0.28.0, fail raised error]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/bc5876a0, spans: [[0.6.4, 0.6.7, fail raised error], [0.6.8, 0.28.0, ok]]}
  dialects/reasoning-content-dropped-reloaded plain: {with: abea15f4/bc5876a0, spans: [[0.6.4, 0.6.5, untested], [0.9.1, 0.28.0, fail raised lost-state]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/bc5876a0, spans: [[0.6.4, 0.6.4, fail raised error], [0.6.5, 0.28.0, ok]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/bc5876a0, spans: [[0.6.4, 0.28.0, fail silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/bc5876a0, spans: [[0.6.4, 0.28.0, warn raised error]]}
  streaming/stream-cut-a stream: {with: c230b34c/bc5876a0, spans: [[0.6.4, 0.28.0, fail silent wrong-result]]}
  streaming/stream-filler-frames-c stream: {with: a3a607b3/bc5876a0, spans: [[0.6.4, 0.28.0, fail raised error]]}
  streaming/stream-filler-frames-d stream: {with: 0e1ec18c/bc5876a0, spans: [[0.6.4, 0.28.0, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/bc5876a0, spans: [[0.6.4, 0.28.0, fail raised error]]}
  streaming/stream-index-missing-or-reused-a stream: {with: 92c228cd/bc5876a0, spans: [[0.6.4, 0.28.0, warn answered waste]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/bc5876a0, spans: [[0.6.4, 0.28.0, warn answered waste]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/bc5876a0, spans: [[0.6.4, 0.28.0, fail raised lost-state]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/bc5876a0, spans: [[0.6.4, 0.28.0, warn answered error]]}
  state/cancel-not-propagated-c plain: {with: ce17e094/bc5876a0, spans: [[0.6.4, 0.7.0, warn raised stuck], [0.8.0, 0.28.0, ok]]}
  accounting/usage-miscounted-b plain: {with: 78727c33/bc5876a0, spans: [[0.6.4, 0.7.0, warn answered waste], [0.8.0, 0.28.0, ok]]}
  accounting/usage-missing-a plain: {with: 920a51ec/bc5876a0, spans: [[0.6.4, 0.28.0, warn answered waste]]}
  accounting/usage-missing-b plain: {with: dc8c82f7/bc5876a0, spans: [[0.6.4, 0.28.0, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/bc5876a0, spans: [[0.6.4, 0.22.3, fail raised error], [0.23.1, 0.28.0, warn answered waste]]}
  accounting/usage-missing-d stream: {with: 3f7ad499/bc5876a0, spans: [[0.6.4, 0.28.0, warn answered waste]]}
  responses/responses-ends-badly-a responses: {with: 8a30eb11/bc5876a0, spans: [[0.6.4, 0.21.1, warn silent wrong-result], [0.22.0, 0.28.0, ok]]}
  responses/responses-ends-badly-b responses: {with: 579067d7/bc5876a0, spans: [[0.6.4, 0.21.1, warn silent wrong-result], [0.22.0, 0.28.0, ok]]}
  anthropic/cumulative-usage anthropic-stream: {with: e14694f6/bc5876a0, spans: [[0.6.4, 0.6.4, warn answered waste], [0.6.5, 0.6.5, untested], [0.9.1, 0.28.0, warn answered waste]]}
  anthropic/max-tokens-in-call anthropic-stream: {with: a0739be1/bc5876a0, spans: [[0.6.4, 0.6.4, ok], [0.6.5, 0.6.5, untested], [0.9.1, 0.11.1, ok], [0.12.0, 0.28.0, warn exhausted error]]}
  anthropic/max-tokens-in-call-text anthropic: {with: 6d1d583a/bc5876a0, spans: [[0.6.4, 0.6.4, fail silent wrong-result], [0.6.5, 0.6.5, untested], [0.9.1, 0.28.0, fail silent wrong-result]]}
  anthropic/overloaded-in-stream-a anthropic-stream: {with: 828b4993/bc5876a0, spans: [[0.6.4, 0.6.4, warn raised error], [0.6.5, 0.6.5, untested], [0.9.1, 0.28.0, warn raised error]]}
  anthropic/refusal-stop anthropic: {with: 963200f5/bc5876a0, spans: [[0.6.4, 0.6.4, fail silent wrong-result], [0.6.5, 0.6.5, untested], [0.9.1, 0.18.1, fail silent wrong-result], [0.18.2, 0.28.0, ok]]}
  anthropic/thinking-replayed-empty anthropic: {with: 05f5209e/bc5876a0, spans: [[0.6.4, 0.6.4, fail raised lost-state], [0.6.5, 0.6.5, untested], [0.9.1, 0.19.2, fail raised lost-state], [0.19.3, 0.28.0, ok]]}
  anthropic/thinking-replayed-redacted anthropic: {with: e4f89eab/bc5876a0, spans: [[0.6.4, 0.6.4, fail answered lost-state], [0.6.5, 0.6.5, untested], [0.9.1, 0.19.2, fail answered lost-state], [0.19.3, 0.28.0, ok]]}
  gemini/bare-error-in-stream-a gemini-stream: {with: 8aff6397/bc5876a0, spans: [[0.6.4, 0.6.4, fail silent wrong-result], [0.6.5, 0.6.5, untested], [0.9.1, 0.17.4, fail silent wrong-result], [0.17.5, 0.20.0, ok], [0.21.0, 0.24.0, fail silent wrong-result], [0.25.0, 0.28.0, ok]]}
  gemini/bare-error-in-stream-b gemini-stream: {with: ec125068/bc5876a0, spans: [[0.6.4, 0.17.5, untested], [0.19.4, 0.20.0, fail silent wrong-result], [0.21.0, 0.21.0, untested], [0.21.1, 0.24.0, fail hung stuck], [0.25.0, 0.26.2, fail silent wrong-result], [0.27.0, 0.28.0, ok]]}
  gemini/empty-stop-a gemini: {with: 7bf4d930/bc5876a0, spans: [[0.6.4, 0.6.4, warn silent wrong-result], [0.6.5, 0.6.5, untested], [0.9.1, 0.28.0, warn silent wrong-result]]}
  gemini/empty-stop-b gemini: {with: 5a7d706e/bc5876a0, spans: [[0.6.4, 0.6.4, warn silent wrong-result], [0.6.5, 0.6.5, untested], [0.9.1, 0.28.0, warn silent wrong-result]]}
  gemini/empty-stop-c gemini: {with: 4fb13f6d/bc5876a0, spans: [[0.6.4, 0.6.4, warn silent wrong-result], [0.6.5, 0.6.5, untested], [0.9.1, 0.28.0, warn silent wrong-result]]}
  gemini/malformed-function-call gemini: {with: e8e85303/bc5876a0, spans: [[0.6.4, 0.6.4, fail silent wrong-result], [0.6.5, 0.6.5, untested], [0.9.1, 0.26.2, fail silent wrong-result], [0.27.0, 0.28.0, ok]]}
  gemini/malformed-function-call gemini-stream: {with: e8e85303/bc5876a0, spans: [[0.6.4, 0.6.4, fail silent wrong-result], [0.6.5, 0.6.5, untested], [0.9.1, 0.28.0, fail silent wrong-result]]}
  gemini/prompt-blocked gemini: {with: 0f7f2709/bc5876a0, spans: [[0.6.4, 0.6.4, fail silent wrong-result], [0.6.5, 0.6.5, untested], [0.9.1, 0.18.1, fail silent wrong-result], [0.18.2, 0.28.0, ok]]}
  gemini/retry-info gemini: {with: 4b1c0847/bc5876a0, spans: [[0.6.4, 0.6.4, warn raised error], [0.6.5, 0.6.5, untested], [0.9.1, 0.28.0, warn raised error]]}
  gemini/thought-signature gemini: {with: 9c1c233c/bc5876a0, spans: [[0.6.4, 0.6.4, warn answered lost-state], [0.6.5, 0.28.0, untested]]}
  tool_data/awkward-tool-result-e plain: {with: 3f3f0cdc/bc5876a0, spans: [[0.6.4, 0.17.1, fail raised error], [0.17.2, 0.28.0, ok]]}
  settings/nested-retries-2 plain: {with: e9b1c6a5/bc5876a0, spans: [[0.6.4, 0.9.1, untested], [0.14.0, 0.28.0, warn raised error]]}
  settings/nested-retries-2-subagent plain: {with: b614e812/bc5876a0, spans: [[0.6.4, 0.9.1, untested], [0.14.0, 0.28.0, warn raised error]]}
  mcp/cancel-not-forwarded-http plain: {with: 6b811b72/bc5876a0, spans: [[0.6.4, 0.19.4, warn raised waste], [0.20.0, 0.28.0, ok]]}
  mcp/cancel-not-forwarded-stdio plain: {with: 9888be88/bc5876a0, spans: [[0.6.4, 0.19.4, warn raised waste], [0.20.0, 0.28.0, ok]]}
  mcp/http-error-on-call plain: {with: 6d977809/bc5876a0, spans: [[0.6.4, 0.19.4, fail crashed error], [0.20.0, 0.22.3, warn raised error], [0.23.1, 0.28.0, ok]]}
  mcp/http-error-on-call-connect plain: {with: 2298952b/bc5876a0, spans: [[0.6.4, 0.6.7, fail crashed error], [0.6.8, 0.28.0, ok]]}
  mcp/image-result plain: {with: 73f1e837/bc5876a0, spans: [[0.6.4, 0.7.0, fail answered wrong-result], [0.8.0, 0.28.0, warn answered wrong-result]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/bc5876a0, spans: [[0.6.4, 0.28.0, fail raised error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/bc5876a0, spans: [[0.6.4, 0.28.0, fail raised error]]}
  mcp/paged-tool-list plain: {with: 5dd0779f/bc5876a0, spans: [[0.6.4, 0.19.2, fail silent wrong-result], [0.19.3, 0.28.0, ok]]}
  mcp/session-expired plain: {with: bf55c560/bc5876a0, spans: [[0.6.4, 0.28.0, warn raised lost-state]]}
  mcp/structured-only plain: {with: 0c0fe9ce/bc5876a0, spans: [[0.6.4, 0.7.0, warn exhausted wrong-result], [0.8.0, 0.17.1, warn raised error], [0.17.2, 0.28.0, warn exhausted wrong-result]]}
