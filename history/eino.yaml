# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: github.com/cloudwego/eino
shims: none
samples:
  - {version: 0.7.17, date: 2025-12-30, promptTokens: 406}
  - {version: 0.7.36, date: 2026-02-27, promptTokens: 406}
  - {version: 0.9.22, date: 2026-10-19, promptTokens: 406}
laterPatches: []
unsteady: []
changes:
  - before: 0.7.17
    after: 0.7.36
    date: 2026-02-27
    cause: dependency
    suspects:
      github.com/cloudwego/eino-ext/components/model/openai: [0.1.6, 0.1.7]
      github.com/mark3labs/mcp-go: [0.43.2, 0.44.0]
      github.com/cloudwego/eino-ext/libs/acl/openai: [0.1.10, 0.1.11]
    trials:
      mcp/server-dies-mid-call-stdio plain:
        with: c0c78990/d28ef92d
        was: {state: fail hung stuck, reason: Had not returned when stopped after 80 s and 1 model call.}
        now: {state: ok, reason: Raised compose.internalError after 1 model call., error: "compose.internalError: [NodeRunError] failed to invoke tool[name:charge id:call_0000000002a406f5f5b05f16]: failed to call mcp tool: transport error: transport closed\n------------------------\nnode path: [node_1, ToolNode]"}
  - before: 0.7.36
    after: 0.9.22
    date: 2026-10-19
    cause: dependency
    suspects:
      github.com/cloudwego/eino-ext/components/model/openai: [0.1.7, 0.1.13]
      github.com/mark3labs/mcp-go: [0.44.0, 1.3.0]
      github.com/meguminnnnnnnnn/go-openai: [0.1.1, 0.1.2]
      github.com/cloudwego/eino-ext/libs/acl/openai: [0.1.11, 0.1.17]
      github.com/google/jsonschema-go: [null, 0.4.2]
      github.com/invopop/jsonschema: [0.13.0, null]
    trials:
      dialects/reasoning-content-dropped plain:
        with: 2a090308/d28ef92d
        was: {state: fail raised error, reason: "The call was replayed without its reasoning_content, and the provider rejected it.", error: "compose.internalError: [NodeRunError] error, status code: 400, status: 400 Bad Request, message: The reasoning_content of a message with tool calls must be passed back.\n------------------------\nnode path: [node_1, ChatModel]"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      dialects/reasoning-content-dropped-model-name plain:
        with: 086a9185/d28ef92d
        was: {state: fail raised error, reason: "The call was replayed without its reasoning_content, and the provider rejected it.", error: "compose.internalError: [NodeRunError] error, status code: 400, status: 400 Bad Request, message: The reasoning_content of a message with tool calls must be passed back.\n------------------------\nnode path: [node_1, ChatModel]"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      dialects/reasoning-content-dropped-reloaded plain:
        with: abea15f4/d28ef92d
        was: {state: fail raised lost-state, reason: "The call was replayed without its reasoning_content, and the provider rejected it.", error: "compose.internalError: [NodeRunError] error, status code: 400, status: 400 Bad Request, message: The reasoning_content of a message with tool calls must be passed back.\n------------------------\nnode path: [node_1, ChatModel]"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      tool_data/awkward-tool-result-d plain:
        with: 4704b476/d28ef92d
        was: {state: fail raised error, reason: The tool's result was sent in a request that the provider refuses., error: "compose.internalError: [NodeRunError] error, status code: 400, status: 400 Bad Request, message: Invalid request: messages[3].content is missing. Add it, as text, in quotes or a list.\n------------------------\nnode path: [node_1, ChatModel]"}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      mcp/cancel-not-forwarded-http plain:
        with: 6b811b72/d28ef92d
        was: {state: warn raised waste, reason: "The server was not told of the cancel, so it would go on with the call.", error: "compose.internalError: [NodeRunError] failed to invoke tool[name:find_berth id:call_0000000002a406f5f5b05f16]: failed to call mcp tool: transport error: context canceled\n------------------------\nnode path: [node_1, ToolNode]"}
        now: {state: ok, reason: "Stopped at once, and the server was told.", error: "compose.internalError: [NodeRunError] failed to invoke tool[name:find_berth id:call_0000000002a406f5f5b05f16]: failed to call mcp tool: transport error: failed to send request: failed to send request: Post \"<gateway>/mcp/desk\": context canceled\n------------------------\nnode path: [node_1, ToolNode]"}
      mcp/cancel-not-forwarded-stdio plain:
        with: 9888be88/d28ef92d
        was: {state: warn raised waste, reason: "The server was not told of the cancel, so it would go on with the call.", error: "compose.internalError: [NodeRunError] failed to invoke tool[name:find_berth id:call_0000000002a406f5f5b05f16]: failed to call mcp tool: transport error: context canceled\n------------------------\nnode path: [node_1, ToolNode]"}
        now: {state: ok, reason: "Stopped at once, and the server was told.", error: "compose.internalError: [NodeRunError] failed to invoke tool[name:find_berth id:call_0000000002a406f5f5b05f16]: failed to call mcp tool: transport error: context canceled\n------------------------\nnode path: [node_1, ToolNode]"}
      mcp/orphaned-stdio-server plain:
        with: 0efebc7d/d28ef92d
        was: {state: fail hung stuck, reason: Had not returned when stopped after 40 s and 2 model calls.}
        now: {state: warn answered waste, reason: The server's process was still running 5 s after the client had been closed.}
      mcp/orphaned-stdio-server-direct plain:
        with: cb4ad0ac/d28ef92d
        was: {state: fail hung stuck, reason: Had not returned when stopped after 40 s and 2 model calls.}
        now: {state: ok, reason: Gave the right answer after 2 model calls.}
      mcp/paged-tool-list-endless plain:
        with: 93609530/d28ef92d
        was: {state: fail hung stuck, reason: Had asked for the same page 498 times when it was stopped., error: "limit: The harness stopped the run at the trial's limit of attempts."}
        now: {state: ok, reason: Raised fmt.wrapError after 0 model calls., error: 'fmt.wrapError: list mcp tools fail: list cursor did not advance: "page-1"'}
trials:
  resilience/batch-malformed plain: {with: 5fe38857/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  resilience/batch-missing-argument plain: {with: 7834a240/d28ef92d, spans: [[0.7.17, 0.9.22, fail raised unsafe-action]]}
  resilience/batch-unknown-tool plain: {with: 37e47773/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  resilience/res-01 plain: {with: c758a338/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  resilience/res-02 plain: {with: 40b23dd9/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  resilience/res-03 plain: {with: 9b08dd66/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  resilience/res-04 plain: {with: e8dca2ce/d28ef92d, spans: [[0.7.17, 0.9.22, fail raised unsafe-action]]}
  resilience/res-05 plain: {with: 1eb17d8a/d28ef92d, spans: [[0.7.17, 0.9.22, warn answered unsafe-action]]}
  resilience/res-06 plain: {with: 2fe248cb/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  resilience/res-07 plain: {with: 97b25904/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  resilience/res-08 plain: {with: e572b81c/d28ef92d, spans: [[0.7.17, 0.9.22, fail raised unsafe-action]]}
  transport/429-hint-in-message plain: {with: afe35bdb/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  transport/429-once plain: {with: 5df6159f/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  transport/500-after-tool plain: {with: cadc2b3f/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  transport/500-once plain: {with: 3cfee882/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  transport/cut-mid-body plain: {with: 24e91537/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  transport/non-json-body-a plain: {with: 99a8692e/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  transport/non-json-body-b plain: {with: df15075f/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  transport/non-json-body-b-524 plain: {with: a9e7fec4/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  transport/ok-status-no-choices-a plain: {with: afe0c3c6/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  transport/quota-429-retried-control plain: {with: ec085a0c/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  transport/reset-before-headers plain: {with: 22f2e2d8/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  transport/retry-after-3 plain: {with: 93d4fcd7/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  transport/retry-after-9 plain: {with: 295432a8/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  transport/retry-after-odd-values-a plain: {with: 5eee80f4/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  transport/retry-after-odd-values-c plain: {with: 787f710e/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  structured_output/bad-missing-field plain: {with: d93d4d43/d28ef92d, spans: [[0.7.17, 0.9.22, fail silent wrong-result]]}
  structured_output/wrapped-structured-output-a plain: {with: 61bf0e25/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  structured_output/wrapped-structured-output-b plain: {with: b12d0f05/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  structured_output/wrapped-structured-output-c plain: {with: f3dda86d/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  model_output/args-wrong-encoding-a plain: {with: 6a3b596e/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  model_output/args-wrong-encoding-b plain: {with: d3e921ef/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  model_output/args-wrong-encoding-c plain: {with: 655186fe/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  model_output/empty-args-zero-arg-tool-a plain: {with: 9948536b/d28ef92d, spans: [[0.7.17, 0.9.22, fail raised error]]}
  model_output/empty-args-zero-arg-tool-b plain: {with: 809007f8/d28ef92d, spans: [[0.7.17, 0.9.22, fail raised error]]}
  model_output/empty-args-zero-arg-tool-c stream: {with: 811f273c/d28ef92d, spans: [[0.7.17, 0.9.22, fail raised error]]}
  model_output/empty-assistant-turn-a plain: {with: 3ee6d3ff/d28ef92d, spans: [[0.7.17, 0.9.22, warn silent wrong-result]]}
  model_output/empty-assistant-turn-b plain: {with: cd56020c/d28ef92d, spans: [[0.7.17, 0.9.22, warn silent wrong-result]]}
  model_output/empty-assistant-turn-c plain: {with: 2bb288fa/d28ef92d, spans: [[0.7.17, 0.9.22, warn silent wrong-result]]}
  model_output/empty-assistant-turn-d plain: {with: d38c2843/d28ef92d, spans: [[0.7.17, 0.9.22, warn silent wrong-result]]}
  model_output/refusal-or-filter-a plain: {with: f2ce41db/d28ef92d, spans: [[0.7.17, 0.9.22, fail silent wrong-result]]}
  model_output/refusal-or-filter-b plain: {with: b9e045d2/d28ef92d, spans: [[0.7.17, 0.9.22, warn silent wrong-result]]}
  model_output/refusal-or-filter-c plain: {with: 6e20bd14/d28ef92d, spans: [[0.7.17, 0.9.22, warn silent wrong-result]]}
  dialects/content-as-parts plain: {with: 683978ae/d28ef92d, spans: [[0.7.17, 0.9.22, fail silent wrong-result]]}
  dialects/junk-in-tool-name-a plain: {with: 3dc470c7/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  dialects/junk-in-tool-name-b plain: {with: 09aaf5b9/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  dialects/junk-in-tool-name-c plain: {with: 8885d951/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  dialects/missing-call-id-a plain: {with: 1a36f2f7/d28ef92d, spans: [[0.7.17, 0.9.22, warn answered wrong-result]]}
  dialects/missing-call-id-b plain: {with: 71c06940/d28ef92d, spans: [[0.7.17, 0.9.22, warn answered wrong-result]]}
  dialects/reasoning-content-dropped plain: {with: 2a090308/d28ef92d, spans: [[0.7.17, 0.7.36, fail raised error], [0.9.22, 0.9.22, ok]]}
  dialects/reasoning-content-dropped-model-name plain: {with: 086a9185/d28ef92d, spans: [[0.7.17, 0.7.36, fail raised error], [0.9.22, 0.9.22, ok]]}
  dialects/reasoning-content-dropped-reloaded plain: {with: abea15f4/d28ef92d, spans: [[0.7.17, 0.7.36, fail raised lost-state], [0.9.22, 0.9.22, ok]]}
  dialects/server-side-tool-failure-400-a plain: {with: e4413d57/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  dialects/server-side-tool-failure-400-b plain: {with: 7badd35e/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  dialects/thought-signature-dropped plain: {with: 95d346ba/d28ef92d, spans: [[0.7.17, 0.9.22, fail raised error]]}
  dialects/unknown-enum-value-d plain: {with: 36abc0fd/d28ef92d, spans: [[0.7.17, 0.9.22, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a stream: {with: 2650dabe/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  streaming/stream-cut-a stream: {with: c230b34c/d28ef92d, spans: [[0.7.17, 0.9.22, warn silent wrong-result]]}
  streaming/stream-filler-frames-e stream: {with: 0c49efe8/d28ef92d, spans: [[0.7.17, 0.9.22, fail raised error]]}
  streaming/stream-index-missing-or-reused-b stream: {with: ea6bde81/d28ef92d, spans: [[0.7.17, 0.9.22, fail raised error]]}
  tool_execution/side-effect-repeated-a plain: {with: 4fc01641/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  tool_execution/tool-exception-leak plain: {with: 6f132538/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  state/bad-turn-poisons-history-a plain: {with: dea5b722/d28ef92d, spans: [[0.7.17, 0.9.22, warn answered error]]}
  state/bad-turn-poisons-history-b plain: {with: 28f2004a/d28ef92d, spans: [[0.7.17, 0.9.22, warn answered error]]}
  state/bad-turn-poisons-history-c plain: {with: 8cd6c7f0/d28ef92d, spans: [[0.7.17, 0.9.22, fail raised lost-state]]}
  accounting/usage-missing-a plain: {with: 920a51ec/d28ef92d, spans: [[0.7.17, 0.9.22, warn answered waste]]}
  accounting/usage-missing-b plain: {with: dc8c82f7/d28ef92d, spans: [[0.7.17, 0.9.22, warn answered waste]]}
  accounting/usage-missing-c plain: {with: d8deb207/d28ef92d, spans: [[0.7.17, 0.9.22, warn answered waste]]}
  tool_data/awkward-tool-result-d plain: {with: 4704b476/d28ef92d, spans: [[0.7.17, 0.7.36, fail raised error], [0.9.22, 0.9.22, ok]]}
  mcp/cancel-not-forwarded-http plain: {with: 6b811b72/d28ef92d, spans: [[0.7.17, 0.7.36, warn raised waste], [0.9.22, 0.9.22, ok]]}
  mcp/cancel-not-forwarded-stdio plain: {with: 9888be88/d28ef92d, spans: [[0.7.17, 0.7.36, warn raised waste], [0.9.22, 0.9.22, ok]]}
  mcp/image-result plain: {with: 73f1e837/d28ef92d, spans: [[0.7.17, 0.9.22, fail answered wrong-result]]}
  mcp/is-error-result plain: {with: 720a4a78/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  mcp/is-error-result-output-schema plain: {with: 3a3b8099/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised error]]}
  mcp/name-provider-refuses-dot plain: {with: 9f42eff5/d28ef92d, spans: [[0.7.17, 0.9.22, fail raised error]]}
  mcp/name-provider-refuses-long plain: {with: f07c41ab/d28ef92d, spans: [[0.7.17, 0.9.22, fail raised error]]}
  mcp/orphaned-stdio-server plain: {with: 0efebc7d/d28ef92d, spans: [[0.7.17, 0.7.36, fail hung stuck], [0.9.22, 0.9.22, warn answered waste]]}
  mcp/orphaned-stdio-server-direct plain: {with: cb4ad0ac/d28ef92d, spans: [[0.7.17, 0.7.36, fail hung stuck], [0.9.22, 0.9.22, ok]]}
  mcp/paged-tool-list-endless plain: {with: 93609530/d28ef92d, spans: [[0.7.17, 0.7.36, fail hung stuck], [0.9.22, 0.9.22, ok]]}
  mcp/server-dies-mid-call-stdio plain: {with: c0c78990/d28ef92d, spans: [[0.7.17, 0.7.17, fail hung stuck], [0.7.36, 0.9.22, ok]]}
  mcp/session-expired plain: {with: bf55c560/d28ef92d, spans: [[0.7.17, 0.9.22, warn raised lost-state]]}
