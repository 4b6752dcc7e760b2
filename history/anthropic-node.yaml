# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: "@anthropic-ai/sdk"
shims: none
samples:
  - {version: 1.15.0, date: 2026-11-30, promptTokens: 1807}
  - {version: 1.20.0, date: 2026-12-10, promptTokens: 1807}
  - {version: 1.25.0, date: 2026-12-22, promptTokens: 1807}
laterPatches: []
unsteady: []
changes:
  - before: 1.16.0
    after: 1.17.0
    date: 2026-12-03
    cause: release
    trials:
      transport/cut-mid-body anthropic:
        with: 24e91537/5cbb63ea
        was: {state: warn raised error, reason: "Raised an error after one cut reply, where another attempt would have succeeded.", error: "TypeError: terminated"}
        now: {state: ok, reason: Gave the right answer after 2 attempts.}
trials:
  resilience/res-05 anthropic: {with: 1eb17d8a/fa8f8793, spans: [[1.15.0, 1.25.0, warn answered unsafe-action]]}
  transport/cut-mid-body anthropic: {with: 24e91537/fa8f8793, spans: [[1.15.0, 1.16.0, warn raised error], [1.17.0, 1.25.0, ok]]}
  transport/non-json-body-c anthropic: {with: 9025590f/fa8f8793, spans: [[1.15.0, 1.25.0, warn raised error]]}
  transport/quota-429-retried anthropic: {with: 5746aceb/fa8f8793, spans: [[1.15.0, 1.25.0, warn raised waste]]}
  transport/retry-after-odd-values-b anthropic: {with: fc901e49/fa8f8793, spans: [[1.15.0, 1.25.0, fail hung stuck]]}
  model_output/empty-assistant-turn-a anthropic: {with: 3ee6d3ff/fa8f8793, spans: [[1.15.0, 1.25.0, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a anthropic-stream: {with: 2650dabe/fa8f8793, spans: [[1.15.0, 1.25.0, warn raised error]]}
  streaming/stream-stall-a anthropic-stream: {with: 32981737/fa8f8793, spans: [[1.15.0, 1.25.0, fail hung stuck]]}
  tool_execution/non-ascii-escaped anthropic: {with: bd6b93ca/fa8f8793, spans: [[1.15.0, 1.25.0, fail raised error]]}
  state/cancel-not-propagated-c anthropic: {with: ce17e094/fa8f8793, spans: [[1.15.0, 1.25.0, warn raised stuck]]}
  anthropic/overloaded-in-stream-a anthropic-stream: {with: 828b4993/fa8f8793, spans: [[1.15.0, 1.25.0, warn raised error]]}
  tool_data/awkward-tool-result-a anthropic: {with: 192334fd/fa8f8793, spans: [[1.15.0, 1.25.0, warn raised error]]}
  tool_data/awkward-tool-result-b anthropic: {with: 863ecf28/fa8f8793, spans: [[1.15.0, 1.25.0, warn raised error]]}
  tool_data/awkward-tool-result-f anthropic: {with: 1a9580c5/fa8f8793, spans: [[1.15.0, 1.25.0, fail raised error]]}
  tool_data/big-integer-argument-b anthropic: {with: 70a437dd/fa8f8793, spans: [[1.15.0, 1.25.0, warn raised error]]}
  mcp/cancel-not-forwarded-http anthropic: {with: 6b811b72/fa8f8793, spans: [[1.15.0, 1.25.0, warn raised stuck]]}
  mcp/cancel-not-forwarded-stdio anthropic: {with: 9888be88/fa8f8793, spans: [[1.15.0, 1.25.0, warn raised stuck]]}
  mcp/name-provider-refuses-dot anthropic: {with: 9f42eff5/fa8f8793, spans: [[1.15.0, 1.25.0, fail raised error]]}
  mcp/orphaned-stdio-server anthropic: {with: 0efebc7d/fa8f8793, spans: [[1.15.0, 1.25.0, warn answered waste]]}
  mcp/paged-tool-list anthropic: {with: 5dd0779f/fa8f8793, spans: [[1.15.0, 1.25.0, fail silent wrong-result]]}
  mcp/server-dies-mid-call-http anthropic: {with: 12b0041b/fa8f8793, spans: [[1.15.0, 1.25.0, warn answered stuck]]}
  mcp/session-expired anthropic: {with: bf55c560/fa8f8793, spans: [[1.15.0, 1.25.0, warn exhausted lost-state]]}
