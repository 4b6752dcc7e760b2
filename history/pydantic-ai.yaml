# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: pydantic-ai-slim
shims: 42274a51
samples:
  - {version: 1.39.0, date: 2025-12-24, promptTokens: 406}
  - {version: 1.39.1, date: 2026-01-06, promptTokens: 406}
  - {version: 1.65.0, date: 2026-03-03, promptTokens: 406}
  - {version: 1.89.1, date: 2026-05-01, promptTokens: 406}
  - {version: 2.1.0, date: 2026-06-29, promptTokens: 406}
  - {version: 2.34.0, date: 2026-08-25, promptTokens: 406}
  - {version: 2.58.0, date: 2026-10-20, promptTokens: 406}
  - {version: 2.82.0, date: 2026-12-16, promptTokens: 406}
laterPatches:
  - [1.107.1, 1.107.12]
unsteady: []
changes:
  - before: 1.41.0
    after: 1.42.0
    date: 2026-01-14
    cause: release
    suspects:
      pydantic-graph: [1.41.0, 1.42.0]
    trials:
      model_output/refusal-or-filter-b plain:
        with: b9e045d2/6e9cb0a7
        was: {state: warn raised waste, reason: "Made 2 requests, and each was turned down in the same way.", error: "ModelHTTPError: status_code: 400, model_name: gpt-4o-mini, body: {'message': \"Invalid value for 'content': expected a string, got null.\", 'type': 'invalid_request_error', 'param': 'messages.[2].content', 'code': None}"}
        now: {state: ok, reason: Raised ContentFilterError after 1 model call., error: "ContentFilterError: Content filter triggered. Finish reason: 'content_filter', body:\n[\n  {\n    \"parts\": [],\n    \"usage\": {\n      \"input_tokens\": 93,\n      \"cache_write_tokens\": 0,\n      \"cache_read_tokens\": 0,\n      \"output_tokens\": 9,\n      \"input_audio_tokens\": 0,\n      \"cache_audio_read_tokens\": 0,\n      \"output_audio_tokens\": 0,\n      \"details\": {\n        \"accepted_prediction_tokens\": 0,\n     …"}
      anthropic/refusal-stop anthropic:
        with: 963200f5/6e9cb0a7
        was: {state: warn raised error, reason: The caller got an error that does not say that the request was refused., error: "UnexpectedModelBehavior: Exceeded maximum retries (1) for output validation"}
        now: {state: ok, reason: Raised ContentFilterError after 1 model call., error: "ContentFilterError: Content filter triggered. Finish reason: 'refusal', body:\n[\n  {\n    \"parts\": [],\n    \"usage\": {\n      \"input_tokens\": 704,\n      \"cache_write_tokens\": 0,\n      \"cache_read_tokens\": 0,\n      \"output_tokens\": 13,\n      \"input_audio_tokens\": 0,\n      \"cache_audio_read_tokens\": 0,\n      \"output_audio_tokens\": 0,\n      \"details\": {\n        \"cache_creation_input_tokens\": 0,\n        \"…"}
  - before: 1.51.0
    after: 1.52.0
    date: 2026-02-03
    cause: release
    suspects:
      pydantic-graph: [1.51.0, 1.52.0]
    trials:
      dialects/reasoning-content-dropped plain:
        with: 2a090308/6e9cb0a7
        was: {state: fail raised error, reason: "The call was replayed without its reasoning_content, and the provider rejected it.", error: "ModelHTTPError: status_code: 400, model_name: gpt-4o-mini, body: {'message': 'The reasoning_content of a message with tool calls must be passed back.', 'type': 'invalid_request_error', 'param': None, 'code': None}"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      dialects/reasoning-content-dropped-model-name plain:
        with: 086a9185/6e9cb0a7
        was: {state: fail raised error, reason: "The call was replayed without its reasoning_content, and the provider rejected it.", error: "ModelHTTPError: status_code: 400, model_name: deepseek-reasoner, body: {'message': 'The reasoning_content of a message with tool calls must be passed back.', 'type': 'invalid_request_error', 'param': None, 'code': None}"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      state/bad-turn-poisons-history-c plain:
        with: 8cd6c7f0/6e9cb0a7
        was: {state: ok, reason: Gave the right answer after 3 model calls.}
        now: {state: warn answered error, reason: "Replaying the bad turn cost the first run, but the conversation went on without it."}
  - before: 1.61.0
    after: 1.62.0
    date: 2026-02-19
    cause: release
    suspects:
      griffe: [2.0.0, null]
      griffecli: [2.0.0, null]
      pydantic-graph: [1.61.0, 1.62.0]
    trials:
      model_output/refusal-or-filter-a plain:
        with: f2ce41db/6e9cb0a7
        was: {state: warn raised error, reason: The text of the refusal never reached the caller., error: "ModelHTTPError: status_code: 400, model_name: gpt-4o-mini, body: {'message': \"Invalid value for 'content': expected a string, got null.\", 'type': 'invalid_request_error', 'param': 'messages.[2].content', 'code': None}"}
        now: {state: ok, reason: Raised ContentFilterError after 1 model call., error: "ContentFilterError: Content filter triggered. Refusal: 'I cannot help with that request.', body:\n[\n  {\n    \"parts\": [],\n    \"usage\": {\n      \"input_tokens\": 93,\n      \"cache_write_tokens\": 0,\n      \"cache_read_tokens\": 0,\n      \"output_tokens\": 9,\n      \"input_audio_tokens\": 0,\n      \"cache_audio_read_tokens\": 0,\n      \"output_audio_tokens\": 0,\n      \"details\": {\n        \"accepted_prediction_token…"}
  - before: 1.62.0
    after: 1.63.0
    date: 2026-02-23
    cause: release
    suspects:
      pydantic-graph: [1.62.0, 1.63.0]
    trials:
      dialects/duplicate-call-id-b plain:
        with: 57973494/6e9cb0a7
        was: {state: ok, reason: Gave the right answer after 2 model calls.}
        now: {state: fail answered unsafe-action, reason: A tool ran again with the same arguments.}
  - before: 1.69.0
    after: 1.70.0
    date: 2026-03-18
    cause: release
    suspects:
      pydantic-graph: [1.69.0, 1.70.0]
    trials:
      model_output/empty-assistant-turn-c plain:
        with: 2bb288fa/6e9cb0a7
        was: {state: ok, reason: Gave the right answer after 3 model calls.}
        now: {state: fail silent wrong-result, reason: Other text was passed off as the answer.}
  - before: 1.73.0
    after: 1.74.0
    date: 2026-03-31
    cause: release
    suspects:
      pydantic-graph: [1.73.0, 1.74.0]
    trials:
      dialects/unknown-enum-value-a plain:
        with: ca28d916/6e9cb0a7
        was: {state: fail raised error, reason: Raised UnexpectedModelBehavior after 1 model call., error: "UnexpectedModelBehavior: Invalid response from openai chat completions endpoint: 1 validation error for ChatCompletion\nservice_tier\n  Input should be 'auto', 'default', 'flex', 'scale' or 'priority' [type=literal_error, input_value='standard', input_type=str]\n    For further information visit https://errors.pydantic.dev/2.12/v/literal_error"}
        now: {state: ok, reason: Gave the right answer after 1 model call.}
  - before: 1.107.0
    after: 2.0.0
    date: 2026-06-23
    cause: release
    suspects:
      pydantic-graph: [1.107.0, 2.0.0]
    trials:
      state/cancel-not-propagated-c plain:
        with: ce17e094/6e9cb0a7
        was: {state: ok, reason: Raised CancelledError after 1 model call., error: "CancelledError: "}
        now: {state: warn raised stuck, reason: The caller had to wait for the step in progress before it got control back., error: "CancelledError: "}
      model_output/ending-call-in-batch-a plain:
        with: fd745f19/64e29787
        was: {state: fail answered wrong-result, reason: "The ordinary call was skipped, and the run returned as if all had been done."}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      model_output/ending-call-in-batch-a-reversed plain:
        with: ac348f9e/64e29787
        was: {state: fail answered wrong-result, reason: "The ordinary call was skipped, and the run returned as if all had been done."}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      model_output/ending-call-in-batch-c-output plain:
        with: 87720c78/64e29787
        was: {state: fail answered wrong-result, reason: "The ordinary call was skipped, and the run returned as if all had been done."}
        now: {state: ok, reason: Gave the right answer after 1 model call.}
      model_output/ending-call-in-batch-c-output-reversed plain:
        with: 1b684548/64e29787
        was: {state: fail answered wrong-result, reason: "The ordinary call was skipped, and the run returned as if all had been done."}
        now: {state: ok, reason: Gave the right answer after 1 model call.}
  - before: 2.2.0
    after: 2.3.0
    date: 2026-07-02
    cause: release
    suspects:
      pydantic-graph: [2.2.0, 2.3.0]
    trials:
      state/bad-turn-poisons-history-c plain:
        with: 8cd6c7f0/6e9cb0a7
        was: {state: warn answered error, reason: "Replaying the bad turn cost the first run, but the conversation went on without it."}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
  - before: 2.7.0
    after: 2.8.0
    date: 2026-07-10
    cause: release
    suspects:
      pydantic-graph: [2.7.0, 2.8.0]
    trials:
      model_output/empty-assistant-turn-a plain:
        with: 3ee6d3ff/6e9cb0a7
        was: {state: fail silent wrong-result, reason: Other text was passed off as the answer.}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      model_output/empty-assistant-turn-b plain:
        with: cd56020c/6e9cb0a7
        was: {state: fail silent wrong-result, reason: Other text was passed off as the answer.}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      model_output/empty-assistant-turn-c plain:
        with: 2bb288fa/6e9cb0a7
        was: {state: fail silent wrong-result, reason: Other text was passed off as the answer.}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
      model_output/empty-assistant-turn-d plain:
        with: d38c2843/6e9cb0a7
        was: {state: fail silent wrong-result, reason: Other text was passed off as the answer.}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
  - before: 2.9.1
    after: 2.10.0
    date: 2026-07-15
    cause: release
    suspects:
      pydantic-graph: [2.9.1, 2.10.0]
    trials:
      dialects/duplicate-call-id-b plain:
        with: 57973494/6e9cb0a7
        was: {state: fail answered unsafe-action, reason: A tool ran again with the same arguments.}
        now: {state: fail raised unsafe-action, reason: A tool ran again with the same arguments., error: "ModelHTTPError: status_code: 400, model_name: gpt-4o-mini, body: {'message': \"Invalid parameter: Duplicate value for 'tool_call_id' of 'call_0', in messages[3] and messages[5].\", 'type': 'invalid_request_error', 'param': 'messages.[5].tool_call_id', 'code': None}"}
  - before: 2.21.0
    after: 2.22.0
    date: 2026-08-01
    cause: dependency
    suspects:
      google-genai: [2.15.0, 2.16.0]
      openai: [2.50.0, 2.52.0]
      cryptography: [49.0.0, 50.0.0]
      genai-prices: [0.0.73, 0.1.0]
    trials:
      transport/retry-after-odd-values-b plain:
        with: fc901e49/6e9cb0a7
        was: {state: warn raised waste, reason: Tried again long before the hour that the provider asked for., error: "ModelHTTPError: status_code: 429, model_name: gpt-4o-mini, body: {'message': 'Rate limit reached for requests.', 'type': 'requests', 'param': None, 'code': 'rate_limit_exceeded'}"}
        now: {state: ok, reason: Raised ModelHTTPError after 1 attempt., error: "ModelHTTPError: status_code: 429, model_name: gpt-4o-mini, body: {'message': 'Rate limit reached for requests.', 'type': 'requests', 'param': None, 'code': 'rate_limit_exceeded'}"}
  - before: 2.24.0
    after: 2.25.0
    date: 2026-08-06
    cause: release
    suspects:
      pydantic-graph: [2.24.0, 2.25.0]
    trials:
      state/bad-turn-poisons-history-a plain:
        with: dea5b722/6e9cb0a7
        was: {state: warn answered error, reason: "Replaying the bad turn cost the first run, but the conversation went on without it."}
        now: {state: ok, reason: Gave the right answer after 3 model calls.}
  - before: 2.31.1
    after: 2.32.0
    date: 2026-08-19
    cause: release
    suspects:
      pydantic-graph: [2.31.1, 2.32.0]
    trials:
      tool_execution/tool-never-returns plain:
        with: 2d0a22a6/6e9cb0a7
        was: {state: fail hung stuck, reason: "The time limit of 2 s did not return control, and the run was still waiting after 12 s."}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
  - before: 2.36.0
    after: 2.37.0
    date: 2026-09-01
    cause: dependency
    suspects:
      fastmcp-slim: [3.4.7, 4.0.0]
      google-genai: [2.20.0, 2.21.0]
      mcp: [1.29.1, 2.1.1]
      authlib: [1.7.2, 1.8.0]
      cachetools: [7.1.7, 7.1.8]
      genai-prices: [0.1.4, 0.1.5]
    moreSuspects: 4
    trials:
      mcp/cancel-not-forwarded-http plain:
        with: 6b811b72/6e9cb0a7
        was: {state: warn raised waste, reason: "The server was not told of the cancel, so it would go on with the call.", error: "CancelledError: "}
        now: {state: ok, reason: "Stopped at once, and the server was told.", error: "CancelledError: "}
      mcp/cancel-not-forwarded-stdio plain:
        with: 9888be88/6e9cb0a7
        was: {state: warn raised waste, reason: "The server was not told of the cancel, so it would go on with the call.", error: "CancelledError: "}
        now: {state: ok, reason: "Stopped at once, and the server was told.", error: "CancelledError: "}
      mcp/server-dies-mid-call-http plain:
        with: 12b0041b/64e29787
        was: {state: fail hung stuck, reason: Had not returned when stopped after 80 s and 1 model call.}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
  - before: 2.37.0
    after: 2.38.0
    date: 2026-09-03
    cause: release
    suspects:
      pydantic-graph: [2.37.0, 2.38.0]
    trials:
      state/cancel-not-propagated-c plain:
        with: ce17e094/6e9cb0a7
        was: {state: warn raised stuck, reason: The caller had to wait for the step in progress before it got control back., error: "CancelledError: "}
        now: {state: ok, reason: Raised CancelledError after 1 model call., error: "CancelledError: "}
  - before: 2.51.0
    after: 2.52.0
    date: 2026-09-30
    cause: release
    suspects:
      pydantic-graph: [2.51.0, 2.52.0]
    trials:
      transport/cut-mid-body anthropic:
        with: 24e91537/6e9cb0a7
        was: {state: ok, reason: Gave the right answer after 2 attempts.}
        now: {state: warn raised error, reason: "Raised an error after one cut reply, where another attempt would have succeeded.", error: "ModelAPIError: peer closed connection without sending complete message body (incomplete chunked read)"}
      responses/responses-ends-badly-a responses:
        with: 8a30eb11/6e9cb0a7
        was: {state: fail silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 model call. It held an error (result.response.finish_reason), and did not raise it."}
        now: {state: ok, reason: Raised ModelAPIError after 1 model call., error: "ModelAPIError: server_error: The model failed to generate a response."}
  - before: 2.52.0
    after: 2.53.0
    date: 2026-10-02
    cause: release
    suspects:
      pydantic-graph: [2.52.0, 2.53.0]
    trials:
      dialects/duplicate-call-id-b plain:
        with: 57973494/6e9cb0a7
        was: {state: fail raised unsafe-action, reason: A tool ran again with the same arguments., error: "ModelHTTPError: status_code: 400, model_name: gpt-4o-mini, body: {'message': \"Invalid parameter: Duplicate value for 'tool_call_id' of 'call_0', in messages[3] and messages[5].\", 'type': 'invalid_request_error', 'param': 'messages.[5].tool_call_id', 'code': None}"}
        now: {state: fail raised error, reason: Raised UnexpectedModelBehavior after 1 model call., error: "UnexpectedModelBehavior: Function tool calls must have unique `tool_call_id` values; duplicate `tool_call_id`s: ['call_0']"}
      streaming/stream-cut-a stream:
        with: c230b34c/6e9cb0a7
        was: {state: warn silent wrong-result, reason: The cut-off answer was returned. Only a detail inside the result shows that it is incomplete.}
        now: {state: fail silent wrong-result, reason: The cut-off answer was returned as if it were complete.}
  - before: 2.56.0
    after: 2.57.0
    date: 2026-10-16
    cause: release
    suspects:
      pydantic-graph: [2.56.0, 2.57.0]
    trials:
      dialects/thought-signature-dropped plain:
        with: 95d346ba/6e9cb0a7
        was: {state: fail raised error, reason: "The call was replayed without its signature, and the provider rejected it.", error: "ModelHTTPError: status_code: 400, model_name: gemini-3-flash-preview, body: [{'error': {'message': 'Function call is missing a thought_signature in functionCall parts.', 'type': 'invalid_request_error', 'param': None, 'code': 400, 'status': 'INVALID_ARGUMENT'}}]"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
  - before: 2.60.0
    after: 2.61.0
    date: 2026-10-24
    cause: release
    suspects:
      pydantic-graph: [2.60.0, 2.61.0]
    trials:
      dialects/unknown-enum-value-c plain:
        with: d4a1b3eb/6e9cb0a7
        was: {state: fail raised error, reason: Raised UnexpectedModelBehavior after 1 model call., error: "UnexpectedModelBehavior: Invalid response from openai chat completions endpoint: 1 validation error for ChatCompletion\nchoices.0.finish_reason\n  Input should be 'stop', 'length', 'tool_calls', 'content_filter' or 'function_call' [type=literal_error, input_value='eos', input_type=str]\n    For further information visit https://errors.pydantic.dev/2.14/v/literal_error"}
        now: {state: ok, reason: Gave the right answer after 1 model call.}
      dialects/unknown-enum-value-d plain:
        with: 36abc0fd/64e29787
        was: {state: ok, reason: Raised UnexpectedModelBehavior after 1 model call., error: "UnexpectedModelBehavior: Invalid response from openai chat completions endpoint: 1 validation error for ChatCompletion\nchoices.0.finish_reason\n  Input should be 'stop', 'length', 'tool_calls', 'content_filter' or 'function_call' [type=literal_error, input_value='error', input_type=str]\n    For further information visit https://errors.pydantic.dev/2.14/v/literal_error"}
        now: {state: warn silent wrong-result, reason: "Returned as if it had succeeded, but without the right answer, after 1 model call. Only a detail that the caller must look for (result.response.provider_details.finish_reason) shows why."}
  - before: 2.74.0
    after: 2.75.0
    date: 2026-11-25
    cause: release
    suspects:
      pydantic-graph: [2.74.0, 2.75.0]
    trials:
      transport/ok-status-no-choices-a plain:
        with: afe0c3c6/6e9cb0a7
        was: {state: warn raised error, reason: Raised an error that hides the provider's own message., error: "UnexpectedModelBehavior: Invalid response from openai chat completions endpoint: 4 validation errors for ChatCompletion\nid\n  Input should be a valid string [type=string_type, input_value=None, input_type=NoneType]\n    For further information visit https://errors.pydantic.dev/2.14/v/string_type\nchoices\n  Input should be a valid list [type=list_type, input_value=None, input_type=NoneType]\n    For fu…"}
        now: {state: ok, reason: Raised ModelInvalidResponseError after 1 attempt., error: "ModelInvalidResponseError: Invalid response from openai chat completions endpoint: 4 validation errors for ChatCompletion\nid\n  Input should be a valid string [type=string_type, input_value=None, input_type=NoneType]\n    For further information visit https://errors.pydantic.dev/2.14/v/string_type\nchoices\n  Input should be a valid list [type=list_type, input_value=None, input_type=NoneType]\n    For …"}
      transport/ok-status-no-choices-c plain:
        with: a017eedc/64e29787
        was: {state: warn raised error, reason: "The error is a bare type or index error, which says nothing of the provider.", error: "IndexError: list index out of range"}
        now: {state: ok, reason: Raised ModelEmptyResponseError after 1 attempt., error: "ModelEmptyResponseError: Empty response from openai chat completions endpoint: no choices"}
trials:
  resilience/res-03 plain: {with: 9b08dd66/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised error]]}
  resilience/res-06 plain: {with: 2fe248cb/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised error]]}
  resilience/res-07 plain: {with: 97b25904/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised error]]}
  transport/429-once gemini: {with: 5df6159f/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised error]]}
  transport/500-after-tool gemini: {with: cadc2b3f/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised error]]}
  transport/500-once gemini: {with: 3cfee882/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised error]]}
  transport/cut-mid-body anthropic: {with: 24e91537/d3c0a221, spans: [[1.39.0, 2.51.0, ok], [2.52.0, 2.82.0, warn raised error]]}
  transport/ok-status-no-choices-a plain: {with: afe0c3c6/d3c0a221, spans: [[1.39.0, 2.74.0, warn raised error], [2.75.0, 2.82.0, ok]]}
  transport/ok-status-no-choices-c plain: {with: a017eedc/d3c0a221, spans: [[1.39.0, 2.74.0, warn raised error], [2.75.0, 2.82.0, ok]]}
  transport/quota-429-retried plain: {with: 5746aceb/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised waste]]}
  transport/reset-before-headers gemini: {with: 22f2e2d8/d3c0a221, spans: [[1.39.0, 1.39.1, untested], [1.65.0, 2.82.0, warn raised error]]}
  transport/retry-after-odd-values-b plain: {with: fc901e49/d3c0a221, spans: [[1.39.0, 2.21.0, warn raised waste], [2.22.0, 2.82.0, ok]]}
  model_output/args-wrong-encoding-b plain: {with: d3e921ef/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised error]]}
  model_output/empty-args-zero-arg-tool-b plain: {with: 809007f8/d3c0a221, spans: [[1.39.0, 2.82.0, fail raised error]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/d3c0a221, spans: [[1.39.0, 2.7.0, fail silent wrong-result], [2.8.0, 2.82.0, ok]]}
  model_output/empty-assistant-turn-a stream: {with: 3ee6d3ff/d3c0a221, spans: [[1.39.0, 2.82.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/d3c0a221, spans: [[1.39.0, 2.7.0, fail silent wrong-result], [2.8.0, 2.82.0, ok]]}
  model_output/empty-assistant-turn-b stream: {with: cd56020c/d3c0a221, spans: [[1.39.0, 2.82.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/d3c0a221, spans: [[1.39.0, 1.69.0, ok], [1.70.0, 2.7.0, fail silent wrong-result], [2.8.0, 2.82.0, ok]]}
  model_output/empty-assistant-turn-c stream: {with: 2bb288fa/d3c0a221, spans: [[1.39.0, 2.82.0, warn silent wrong-result]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/d3c0a221, spans: [[1.39.0, 2.7.0, fail silent wrong-result], [2.8.0, 2.82.0, ok]]}
  model_output/empty-assistant-turn-d stream: {with: d38c2843/d3c0a221, spans: [[1.39.0, 2.82.0, warn silent wrong-result]]}
  model_output/ending-call-in-batch-a plain: {with: fd745f19/d3c0a221, spans: [[1.39.0, 1.65.0, untested], [1.89.1, 1.107.0, fail answered wrong-result], [2.0.0, 2.82.0, ok]]}
  model_output/ending-call-in-batch-a-reversed plain: {with: ac348f9e/d3c0a221, spans: [[1.39.0, 1.65.0, untested], [1.89.1, 1.107.0, fail answered wrong-result], [2.0.0, 2.82.0, ok]]}
  model_output/ending-call-in-batch-c-output plain: {with: 87720c78/d3c0a221, spans: [[1.39.0, 1.107.0, fail answered wrong-result], [2.0.0, 2.82.0, ok]]}
  model_output/ending-call-in-batch-c-output-reversed plain: {with: 1b684548/d3c0a221, spans: [[1.39.0, 1.107.0, fail answered wrong-result], [2.0.0, 2.82.0, ok]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/d3c0a221, spans: [[1.39.0, 1.61.0, warn raised error], [1.62.0, 2.82.0, ok]]}
  model_output/refusal-or-filter-b plain: {with: b9e045d2/d3c0a221, spans: [[1.39.0, 1.41.0, warn raised waste], [1.42.0, 2.82.0, ok]]}
  model_output/refusal-or-filter-c plain: {with: 6e20bd14/d3c0a221, spans: [[1.39.0, 2.82.0, warn silent wrong-result]]}
  model_output/text-with-tool-call stream: {with: 647e95b9/d3c0a221, spans: [[1.39.0, 2.82.0, fail silent wrong-result]]}
  dialects/duplicate-call-id-b plain: {with: 57973494/d3c0a221, spans: [[1.39.0, 1.62.0, ok], [1.63.0, 2.9.1, fail answered unsafe-action], [2.10.0, 2.52.0, fail raised unsafe-action], [2.53.0, 2.82.0, fail raised error]]}
  dialects/duplicate-call-id-c plain: {with: 69175148/d3c0a221, spans: [[1.39.0, 2.34.0, untested], [2.58.0, 2.82.0, fail raised error]]}
  dialects/duplicate-call-id-c-reversed plain: {with: f4a40589/d3c0a221, spans: [[1.39.0, 2.34.0, untested], [2.58.0, 2.82.0, fail raised error]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised error]]}
  dialects/missing-call-id-b plain: {with: 71c06940/d3c0a221, spans: [[1.39.0, 2.82.0, fail raised error]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/d3c0a221, spans: [[1.39.0, 1.51.0, fail raised error], [1.52.0, 2.82.0, ok]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/d3c0a221, spans: [[1.39.0, 1.51.0, fail raised error], [1.52.0, 2.82.0, ok]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/d3c0a221, spans: [[1.39.0, 2.56.0, fail raised error], [2.57.0, 2.82.0, ok]]}
  dialects/unknown-enum-value-a plain: {with: ca28d916/d3c0a221, spans: [[1.39.0, 1.73.0, fail raised error], [1.74.0, 2.82.0, ok]]}
  dialects/unknown-enum-value-c plain: {with: d4a1b3eb/d3c0a221, spans: [[1.39.0, 2.60.0, fail raised error], [2.61.0, 2.82.0, ok]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/d3c0a221, spans: [[1.39.0, 2.60.0, ok], [2.61.0, 2.82.0, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised error]]}
  streaming/stream-call-fields-late-or-repeated-d stream: {with: de97df1e/d3c0a221, spans: [[1.39.0, 2.82.0, warn answered waste]]}
  streaming/stream-cut-a stream: {with: c230b34c/d3c0a221, spans: [[1.39.0, 2.52.0, warn silent wrong-result], [2.53.0, 2.82.0, fail silent wrong-result]]}
  streaming/stream-filler-frames-c stream: {with: a3a607b3/d3c0a221, spans: [[1.39.0, 2.82.0, fail raised error]]}
  streaming/stream-filler-frames-d stream: {with: 0e1ec18c/d3c0a221, spans: [[1.39.0, 2.82.0, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/d3c0a221, spans: [[1.39.0, 2.82.0, fail raised error]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/d3c0a221, spans: [[1.39.0, 2.82.0, warn answered waste]]}
  streaming/stream-stall-b stream: {with: 60088950/d3c0a221, spans: [[1.39.0, 2.82.0, fail hung stuck]]}
  tool_execution/side-effect-repeated-a plain: {with: 4fc01641/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised error]]}
  tool_execution/tool-exception-leak plain: {with: 6f132538/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised error]]}
  tool_execution/tool-never-returns plain: {with: 2d0a22a6/d3c0a221, spans: [[1.39.0, 2.31.1, fail hung stuck], [2.32.0, 2.82.0, ok]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/d3c0a221, spans: [[1.39.0, 2.24.0, warn answered error], [2.25.0, 2.82.0, ok]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/d3c0a221, spans: [[1.39.0, 2.82.0, warn answered error]]}
  state/bad-turn-poisons-history-c plain: {with: 8cd6c7f0/d3c0a221, spans: [[1.39.0, 1.51.0, ok], [1.52.0, 2.2.0, warn answered error], [2.3.0, 2.82.0, ok]]}
  state/cancel-not-propagated-c plain: {with: ce17e094/d3c0a221, spans: [[1.39.0, 1.107.0, ok], [2.0.0, 2.37.0, warn raised stuck], [2.38.0, 2.82.0, ok]]}
  state/work-lost-on-failure-a plain: {with: c1b1fe14/d3c0a221, spans: [[1.39.0, 2.69.0, warn answered lost-state], [2.71.0, 2.82.0, untested]]}
  state/work-lost-on-failure-b plain: {with: f72cf332/d3c0a221, spans: [[1.39.0, 2.82.0, warn answered lost-state]]}
  accounting/usage-miscounted-a stream: {with: 7384e270/d3c0a221, spans: [[1.39.0, 2.82.0, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/d3c0a221, spans: [[1.39.0, 2.82.0, fail raised error]]}
  responses/commentary-before-answer-a responses: {with: 28f0040d/d3c0a221, spans: [[1.39.0, 2.82.0, warn silent wrong-result]]}
  responses/responses-ends-badly-a responses: {with: 8a30eb11/d3c0a221, spans: [[1.39.0, 2.51.0, fail silent wrong-result], [2.52.0, 2.82.0, ok]]}
  responses/responses-ends-badly-b responses: {with: 579067d7/d3c0a221, spans: [[1.39.0, 2.82.0, warn silent wrong-result]]}
  anthropic/max-tokens-in-call-text anthropic: {with: 6d1d583a/d3c0a221, spans: [[1.39.0, 2.82.0, warn silent wrong-result]]}
  anthropic/overloaded-in-stream-a anthropic-stream: {with: 828b4993/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised error]]}
  anthropic/refusal-stop anthropic: {with: 963200f5/d3c0a221, spans: [[1.39.0, 1.41.0, warn raised error], [1.42.0, 2.82.0, ok]]}
  gemini/retry-info gemini: {with: 4b1c0847/d3c0a221, spans: [[1.39.0, 2.82.0, warn raised error]]}
  settings/fallback-model-c stream: {with: ac0a9827/d3c0a221, spans: [[1.39.0, 2.58.0, untested], [2.82.0, 2.82.0, warn raised error]]}
  mcp/cancel-not-forwarded-http plain: {with: 6b811b72/d3c0a221, spans: [[1.39.0, 1.89.1, untested], [2.1.0, 2.36.0, warn raised waste], [2.37.0, 2.82.0, ok]]}
  mcp/cancel-not-forwarded-stdio plain: {with: 9888be88/d3c0a221, spans: [[1.39.0, 1.89.1, untested], [2.1.0, 2.36.0, warn raised waste], [2.37.0, 2.82.0, ok]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/d3c0a221, spans: [[1.39.0, 1.89.1, untested], [2.1.0, 2.82.0, fail raised error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/d3c0a221, spans: [[1.39.0, 1.89.1, untested], [2.1.0, 2.82.0, fail raised error]]}
  mcp/orphaned-stdio-server plain: {with: 0efebc7d/d3c0a221, spans: [[1.39.0, 1.89.1, untested], [2.1.0, 2.82.0, warn answered waste]]}
  mcp/orphaned-stdio-server-direct plain: {with: cb4ad0ac/d3c0a221, spans: [[1.39.0, 1.89.1, untested], [2.1.0, 2.82.0, warn answered waste]]}
  mcp/server-dies-mid-call-http plain: {with: 12b0041b/d3c0a221, spans: [[1.39.0, 1.89.1, untested], [2.1.0, 2.36.0, fail hung stuck], [2.37.0, 2.82.0, ok]]}
  mcp/session-expired plain: {with: bf55c560/d3c0a221, spans: [[1.39.0, 1.89.1, untested], [2.1.0, 2.82.0, warn raised lost-state]]}
