# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: smolagents
shims: none
samples:
  - {version: 1.22.0, date: 2025-09-25, promptTokens: 2320}
  - {version: 1.23.0, date: 2025-11-17, promptTokens: 2320}
  - {version: 1.24.0, date: 2026-01-16, promptTokens: 2320}
  - {version: 1.25.0, date: 2026-05-14, promptTokens: 2320}
  - {version: 1.26.0, date: 2026-05-29, promptTokens: 2320}
laterPatches: []
unsteady: []
changes:
  - before: 1.22.0
    after: 1.23.0
    date: 2025-11-17
    cause: release
    suspects:
      huggingface-hub: [0.35.1, 0.36.0]
    trials:
      transport/429-forever plain:
        with: fc554521/fecfc350
        was: {state: ok, reason: Raised AgentGenerationError after 3 attempts., error: "AgentGenerationError: Error while generating output:\nError code: 429 - {'error': {'message': 'Rate limit reached for requests.', 'type': 'requests', 'param': None, 'code': 'rate_limit_exceeded'}}"}
        now: {state: fail hung stuck, reason: Had not returned when stopped after 273 s and 6 attempts.}
      transport/429-x3 plain:
        with: c39a9509/fecfc350
        was: {state: ok, reason: Raised AgentGenerationError after 3 attempts., error: "AgentGenerationError: Error while generating output:\nError code: 429 - {'error': {'message': 'Rate limit reached for requests.', 'type': 'requests', 'param': None, 'code': 'rate_limit_exceeded'}}"}
        now: {state: fail answered stuck, reason: "Slept for minutes between two attempts, which the provider never asked for."}
      transport/429-x3-retry-after-2 plain:
        with: a45a1f1c/fecfc350
        was: {state: ok, reason: Raised AgentGenerationError after 3 attempts., error: "AgentGenerationError: Error while generating output:\nError code: 429 - {'error': {'message': 'Rate limit reached for requests.', 'type': 'requests', 'param': None, 'code': 'rate_limit_exceeded'}}"}
        now: {state: fail answered stuck, reason: "Slept for minutes between two attempts, which the provider never asked for."}
      transport/429-x3-retry-after-9 plain:
        with: cdcda6bd/fecfc350
        was: {state: ok, reason: Raised AgentGenerationError after 3 attempts., error: "AgentGenerationError: Error while generating output:\nError code: 429 - {'error': {'message': 'Rate limit reached for requests.', 'type': 'requests', 'param': None, 'code': 'rate_limit_exceeded'}}"}
        now: {state: fail answered stuck, reason: "Slept for minutes between two attempts, which the provider never asked for."}
      transport/500-mentions-rate-limit plain:
        with: 85464ea5/fecfc350
        was: {state: ok, reason: Raised AgentGenerationError after 3 attempts., error: "AgentGenerationError: Error while generating output:\nError code: 500 - {'error': {'message': 'The upstream service failed while checking its rate limit store.', 'type': 'server_error', 'param': None, 'code': None}}"}
        now: {state: fail answered stuck, reason: "Slept for minutes between two attempts, which the provider never asked for."}
      transport/quota-429-retried plain:
        with: 5746aceb/fecfc350
        was: {state: warn raised waste, reason: "Made 3 attempts, though the error code says that none can succeed.", error: "AgentGenerationError: Error while generating output:\nError code: 429 - {'error': {'message': 'You exceeded your current quota, please check your plan and billing details.', 'type': 'insufficient_quota', 'param': None, 'code': 'insufficient_quota'}}"}
        now: {state: fail hung stuck, reason: Had not returned when stopped after 272 s and 6 attempts.}
      transport/retry-after-odd-values-b plain:
        with: fc901e49/fecfc350
        was: {state: warn raised waste, reason: Tried again long before the hour that the provider asked for., error: "AgentGenerationError: Error while generating output:\nError code: 429 - {'error': {'message': 'Rate limit reached for requests.', 'type': 'requests', 'param': None, 'code': 'rate_limit_exceeded'}}"}
        now: {state: fail hung stuck, reason: Had not returned when stopped after 183 s and 6 attempts.}
      streaming/stream-error-swallowed-429 stream:
        with: f610377a/fecfc350
        was: {state: ok, reason: Raised AgentGenerationError after 3 attempts., error: "AgentGenerationError: Error while generating output:\nError code: 429 - {'error': {'message': 'Rate limit reached for requests.', 'type': 'requests', 'param': None, 'code': 'rate_limit_exceeded'}}"}
        now: {state: fail hung stuck, reason: Had not returned when stopped after 270 s and 6 attempts.}
      settings/nested-retries-0-429 plain:
        with: d0365023/fecfc350
        was: {state: ok, reason: Raised AgentGenerationError after 1 attempt., error: "AgentGenerationError: Error while generating output:\nError code: 429 - {'error': {'message': 'Rate limit reached for requests.', 'type': 'requests', 'param': None, 'code': 'rate_limit_exceeded'}}"}
        now: {state: fail hung stuck, reason: Had not returned when stopped after 270 s and 2 attempts.}
      transport/429-once anthropic:
        with: 5df6159f/dcc65adc
        was: {state: warn raised error, reason: Raised AgentGenerationError after 1 attempt., error: "AgentGenerationError: Error while generating output:\nlitellm.RateLimitError: AnthropicException - {\"type\":\"error\",\"error\":{\"type\":\"rate_limit_error\",\"message\":\"This request would exceed your organization's rate limit. Please try again later.\"},\"request_id\":\"req_011CWirebench000000000000\"}"}
        now: {state: fail hung stuck, reason: Had not returned when stopped after 101 s and 1 attempt.}
      transport/retry-after-3 anthropic:
        with: 93d4fcd7/dcc65adc
        was: {state: warn raised error, reason: Raised AgentGenerationError after 1 attempt., error: "AgentGenerationError: Error while generating output:\nlitellm.RateLimitError: AnthropicException - {\"type\":\"error\",\"error\":{\"type\":\"rate_limit_error\",\"message\":\"This request would exceed your organization's rate limit. Please try again later.\"},\"request_id\":\"req_011CWirebench000000000000\"}"}
        now: {state: fail hung stuck, reason: Had not returned when stopped after 101 s and 1 attempt.}
      gemini/retry-info gemini:
        with: 4b1c0847/dcc65adc
        was: {state: warn raised error, reason: Raised AgentGenerationError after 1 attempt., error: "AgentGenerationError: Error while generating output:\nlitellm.RateLimitError: litellm.RateLimitError: geminiException - {\"error\":{\"code\":429,\"message\":\"You exceeded your current quota, please check your plan and billing details.\\n* Quota exceeded for metric: generativelanguage.googleapis.com/generate_content_paid_tier_input_token_count, limit: 1000000, model: gemini-2.5-flash\\nPlease retry in 5s.\",…"}
        now: {state: fail hung stuck, reason: Had not returned when stopped after 100 s and 1 attempt.}
  - before: 1.22.0
    after: 1.23.0
    date: 2025-11-17
    cause: dependency
    suspects:
      litellm: [1.77.4, 1.80.0]
      mcp: [1.14.1, 1.21.2]
      mcpadapt: [0.1.16, 0.1.19]
      openai: [1.109.1, 2.8.0]
      aiohttp: [3.12.15, 3.13.2]
      attrs: [25.3.0, 25.4.0]
    moreSuspects: 38
    trials:
      streaming/stream-stall-c stream:
        with: 3e545a25/fecfc350
        was: {state: fail raised error, reason: Raised AgentGenerationError after 1 model call., error: "AgentGenerationError: Error while generating output:\ntimed out"}
        now: {state: ok, reason: Gave the right answer after 1 model call.}
  - before: 1.23.0
    after: 1.25.0
    date: 2026-05-14
    skipped: 1
    cause: dependency
    suspects:
      litellm: [1.80.0, 1.84.0]
      mcp: [1.21.2, 1.27.1]
      openai: [2.8.0, 2.36.0]
      aiohttp: [3.13.2, 3.13.5]
      anyio: [4.11.0, 4.13.0]
      attrs: [25.4.0, 26.1.0]
    moreSuspects: 39
    trials:
      gemini/bare-error-in-stream-a gemini-stream:
        with: 8aff6397/fecfc350
        was: {state: warn raised error, reason: "The caller got an error, but not the provider's own message.", error: "AgentGenerationError: Error while generating output:\nlitellm.APIConnectionError: Error parsing chunk: Expecting property name enclosed in double quotes: line 1 column 2 (char 1),\nReceived chunk: {\nTraceback (most recent call last):\n  File \"<env>/lib/python3.11/site-packages/litellm/llms/vertex_ai/gemini/vertex_and_google_ai_studio_gemini.py\", line 2418, in __next__\n    return self._common_chunk_pa…"}
        now: {state: ok, reason: Gave the right answer after 2 attempts.}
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
        with: ac0a9827/dcc65adc
        was: {state: warn raised error, reason: Raised AgentGenerationError after 1 attempt., error: "AgentGenerationError: Error while generating output:\nlitellm.APIConnectionError: APIConnectionError: OpenAIException - The model is overloaded."}
        now: {state: fail hung stuck, reason: Had not returned when stopped after 120 s and 115 attempts.}
trials:
  resilience/batch-malformed plain: {with: 5fe38857/dcc65adc, spans: [[1.22.0, 1.26.0, fail answered unsafe-action]]}
  resilience/batch-missing-argument plain: {with: 7834a240/dcc65adc, spans: [[1.22.0, 1.26.0, warn answered waste]]}
  resilience/batch-unknown-tool plain: {with: 37e47773/dcc65adc, spans: [[1.22.0, 1.26.0, warn answered waste]]}
  resilience/res-01 plain: {with: c758a338/dcc65adc, spans: [[1.22.0, 1.26.0, fail answered unsafe-action]]}
  transport/429-forever plain: {with: fc554521/dcc65adc, spans: [[1.22.0, 1.22.0, ok], [1.23.0, 1.26.0, fail hung stuck]]}
  transport/429-once anthropic: {with: 5df6159f/dcc65adc, spans: [[1.22.0, 1.22.0, warn raised error], [1.23.0, 1.23.0, fail hung stuck], [1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, fail hung stuck]]}
  transport/429-x3 plain: {with: c39a9509/dcc65adc, spans: [[1.22.0, 1.22.0, ok], [1.23.0, 1.26.0, fail answered stuck]]}
  transport/429-x3-retry-after-2 plain: {with: a45a1f1c/dcc65adc, spans: [[1.22.0, 1.22.0, ok], [1.23.0, 1.26.0, fail answered stuck]]}
  transport/429-x3-retry-after-9 plain: {with: cdcda6bd/dcc65adc, spans: [[1.22.0, 1.22.0, ok], [1.23.0, 1.26.0, fail answered stuck]]}
  transport/500-after-tool anthropic: {with: cadc2b3f/dcc65adc, spans: [[1.22.0, 1.23.0, warn raised error], [1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn raised error]]}
  transport/500-mentions-rate-limit plain: {with: 85464ea5/dcc65adc, spans: [[1.22.0, 1.22.0, ok], [1.23.0, 1.26.0, fail answered stuck]]}
  transport/500-once anthropic: {with: 3cfee882/dcc65adc, spans: [[1.22.0, 1.23.0, warn raised error], [1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn raised error]]}
  transport/cut-mid-body anthropic: {with: 24e91537/dcc65adc, spans: [[1.22.0, 1.23.0, warn raised error], [1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn raised error]]}
  transport/non-json-body-c plain: {with: 9025590f/dcc65adc, spans: [[1.22.0, 1.26.0, warn raised error]]}
  transport/ok-status-no-choices-a plain: {with: afe0c3c6/dcc65adc, spans: [[1.22.0, 1.26.0, warn raised error]]}
  transport/ok-status-no-choices-b plain: {with: 38acda88/dcc65adc, spans: [[1.22.0, 1.26.0, warn raised error]]}
  transport/ok-status-no-choices-c plain: {with: a017eedc/dcc65adc, spans: [[1.22.0, 1.26.0, warn raised error]]}
  transport/quota-429-retried plain: {with: 5746aceb/dcc65adc, spans: [[1.22.0, 1.22.0, warn raised waste], [1.23.0, 1.26.0, fail hung stuck]]}
  transport/reset-before-headers anthropic: {with: 22f2e2d8/dcc65adc, spans: [[1.22.0, 1.23.0, warn raised error], [1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn raised error]]}
  transport/retry-after-3 anthropic: {with: 93d4fcd7/dcc65adc, spans: [[1.22.0, 1.22.0, warn raised error], [1.23.0, 1.23.0, fail hung stuck], [1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, fail hung stuck]]}
  transport/retry-after-odd-values-b plain: {with: fc901e49/dcc65adc, spans: [[1.22.0, 1.22.0, warn raised waste], [1.23.0, 1.26.0, fail hung stuck]]}
  model_output/args-wrong-encoding-b stream: {with: d3e921ef/dcc65adc, spans: [[1.22.0, 1.26.0, warn raised error]]}
  model_output/ending-call-in-batch-c plain: {with: 839941e3/dcc65adc, spans: [[1.22.0, 1.26.0, fail answered unsafe-action]]}
  model_output/ending-call-in-batch-c-reversed plain: {with: 5f91cc96/dcc65adc, spans: [[1.22.0, 1.26.0, fail answered unsafe-action]]}
  model_output/length-mid-tool-call-a plain: {with: 61d2e96c/dcc65adc, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  model_output/length-mid-tool-call-b plain: {with: 469488c5/dcc65adc, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  model_output/length-mid-tool-call-c plain: {with: 2cd05589/dcc65adc, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/dcc65adc, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-b plain: {with: b9e045d2/dcc65adc, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  model_output/refusal-or-filter-c plain: {with: 6e20bd14/dcc65adc, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  dialects/content-as-parts stream: {with: 683978ae/dcc65adc, spans: [[1.22.0, 1.26.0, warn raised error]]}
  dialects/duplicate-call-id-b plain: {with: 57973494/dcc65adc, spans: [[1.22.0, 1.26.0, warn answered waste]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/dcc65adc, spans: [[1.22.0, 1.26.0, warn answered waste]]}
  dialects/missing-call-id-b plain: {with: 71c06940/dcc65adc, spans: [[1.22.0, 1.26.0, warn answered waste]]}
  dialects/unrequested-field-rejected-a plain: {with: 221e04d4/dcc65adc, spans: [[1.22.0, 1.26.0, fail raised error]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/dcc65adc, spans: [[1.22.0, 1.26.0, warn raised error]]}
  streaming/stream-cut-a stream: {with: c230b34c/dcc65adc, spans: [[1.22.0, 1.26.0, fail silent wrong-result]]}
  streaming/stream-error-swallowed-429 stream: {with: f610377a/dcc65adc, spans: [[1.22.0, 1.22.0, ok], [1.23.0, 1.26.0, fail hung stuck]]}
  streaming/stream-filler-frames-b stream: {with: 33535ea8/dcc65adc, spans: [[1.22.0, 1.26.0, fail raised error]]}
  streaming/stream-filler-frames-c stream: {with: a3a607b3/dcc65adc, spans: [[1.22.0, 1.26.0, fail raised error]]}
  streaming/stream-filler-frames-d stream: {with: 0e1ec18c/dcc65adc, spans: [[1.22.0, 1.26.0, fail raised error]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/dcc65adc, spans: [[1.22.0, 1.26.0, fail raised error]]}
  streaming/stream-index-missing-or-reused-a stream: {with: 92c228cd/dcc65adc, spans: [[1.22.0, 1.26.0, fail raised error]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/dcc65adc, spans: [[1.22.0, 1.26.0, fail answered unsafe-action]]}
  streaming/stream-stall-b stream: {with: 60088950/dcc65adc, spans: [[1.22.0, 1.26.0, fail hung stuck]]}
  streaming/stream-stall-c stream: {with: 3e545a25/dcc65adc, spans: [[1.22.0, 1.22.0, fail raised error], [1.23.0, 1.26.0, ok]]}
  accounting/budget-3 plain: {with: 9c85fff2/dcc65adc, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  accounting/budget-6 plain: {with: 5a0126c4/dcc65adc, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  accounting/silent-step-cap-3 plain: {with: 5b9ca9f5/dcc65adc, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  accounting/usage-miscounted-a stream: {with: 7384e270/dcc65adc, spans: [[1.22.0, 1.26.0, warn answered waste]]}
  accounting/usage-miscounted-b plain: {with: 78727c33/dcc65adc, spans: [[1.22.0, 1.26.0, warn answered waste]]}
  accounting/usage-missing-a plain: {with: 920a51ec/dcc65adc, spans: [[1.22.0, 1.26.0, fail raised error]]}
  accounting/usage-missing-b plain: {with: dc8c82f7/dcc65adc, spans: [[1.22.0, 1.26.0, fail raised error]]}
  accounting/usage-missing-c plain: {with: d8deb207/dcc65adc, spans: [[1.22.0, 1.26.0, fail raised error]]}
  anthropic/max-tokens-in-call anthropic-stream: {with: a0739be1/dcc65adc, spans: [[1.22.0, 1.23.0, fail silent unsafe-action], [1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, fail silent unsafe-action]]}
  anthropic/max-tokens-in-call-text anthropic: {with: 6d1d583a/dcc65adc, spans: [[1.22.0, 1.23.0, warn silent wrong-result], [1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn silent wrong-result]]}
  anthropic/overloaded-in-stream-a anthropic-stream: {with: 828b4993/dcc65adc, spans: [[1.22.0, 1.23.0, warn raised error], [1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn raised error]]}
  anthropic/refusal-stop anthropic: {with: 963200f5/dcc65adc, spans: [[1.22.0, 1.23.0, warn silent wrong-result], [1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn silent wrong-result]]}
  gemini/bare-error-in-stream-a gemini-stream: {with: 8aff6397/dcc65adc, spans: [[1.22.0, 1.23.0, warn raised error], [1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, ok]]}
  gemini/prompt-blocked gemini: {with: 0f7f2709/dcc65adc, spans: [[1.22.0, 1.23.0, warn silent wrong-result], [1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, warn silent wrong-result]]}
  gemini/retry-info gemini: {with: 4b1c0847/dcc65adc, spans: [[1.22.0, 1.22.0, warn raised error], [1.23.0, 1.23.0, fail hung stuck], [1.24.0, 1.24.0, untested], [1.25.0, 1.26.0, fail hung stuck]]}
  tool_data/null-for-optional-a plain: {with: c0152216/dcc65adc, spans: [[1.22.0, 1.26.0, fail answered unsafe-action]]}
  tool_data/rich-parameters plain: {with: 0b7960fb/dcc65adc, spans: [[1.22.0, 1.26.0, warn answered error]]}
  settings/fallback-model-c stream: {with: ac0a9827/dcc65adc, spans: [[1.22.0, 1.24.0, warn raised error], [1.25.0, 1.26.0, fail hung stuck]]}
  settings/nested-retries-0-429 plain: {with: d0365023/dcc65adc, spans: [[1.22.0, 1.22.0, ok], [1.23.0, 1.26.0, fail hung stuck]]}
  mcp/http-error-on-call plain: {with: 6d977809/dcc65adc, spans: [[1.22.0, 1.26.0, fail hung stuck]]}
  mcp/http-error-on-call-connect plain: {with: 2298952b/dcc65adc, spans: [[1.22.0, 1.26.0, warn raised stuck]]}
  mcp/image-result plain: {with: 73f1e837/dcc65adc, spans: [[1.22.0, 1.26.0, warn answered wrong-result]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/dcc65adc, spans: [[1.22.0, 1.26.0, fail raised error]]}
  mcp/paged-tool-list plain: {with: 5dd0779f/dcc65adc, spans: [[1.22.0, 1.26.0, fail silent wrong-result]]}
  mcp/ref-schema-recursive plain: {with: 0d79bedf/dcc65adc, spans: [[1.22.0, 1.26.0, fail raised error]]}
  mcp/server-dies-mid-call-http plain: {with: 12b0041b/dcc65adc, spans: [[1.22.0, 1.26.0, fail hung stuck]]}
  mcp/session-expired plain: {with: bf55c560/dcc65adc, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
  mcp/structured-only plain: {with: 0c0fe9ce/dcc65adc, spans: [[1.22.0, 1.26.0, warn silent wrong-result]]}
