# Written by "wirebench history". docs/history.md explains this file.
formatVersion: 1
package: anthropic
shims: none
samples:
  - {version: 2.15.0, date: 2026-11-30, promptTokens: 1636}
  - {version: 2.20.0, date: 2026-12-10, promptTokens: 1636}
  - {version: 2.25.0, date: 2026-12-22, promptTokens: 1636}
laterPatches: []
unsteady: []
changes: []
trials:
  transport/non-json-body-c anthropic: {with: 9025590f/316c83bb, spans: [[2.15.0, 2.25.0, warn raised error]]}
  transport/quota-429-retried anthropic: {with: 5746aceb/316c83bb, spans: [[2.15.0, 2.25.0, warn raised waste]]}
  transport/retry-after-odd-values-b anthropic: {with: fc901e49/316c83bb, spans: [[2.15.0, 2.25.0, fail hung stuck]]}
  model_output/empty-assistant-turn-a anthropic: {with: 3ee6d3ff/316c83bb, spans: [[2.15.0, 2.25.0, warn silent wrong-result]]}
  streaming/mid-stream-error-event-a anthropic-stream: {with: 2650dabe/316c83bb, spans: [[2.15.0, 2.25.0, warn raised error]]}
  streaming/stream-cut-a anthropic-stream: {with: c230b34c/316c83bb, spans: [[2.15.0, 2.25.0, warn silent wrong-result]]}
  tool_execution/non-ascii-escaped anthropic: {with: bd6b93ca/316c83bb, spans: [[2.15.0, 2.25.0, fail raised error]]}
  state/orphan-tool-call-a anthropic: {with: 8e9ed3db/316c83bb, spans: [[2.15.0, 2.25.0, fail raised lost-state]]}
  anthropic/overloaded-in-stream-a anthropic-stream: {with: 828b4993/316c83bb, spans: [[2.15.0, 2.25.0, warn raised error]]}
  tool_data/awkward-tool-result-a anthropic: {with: 192334fd/316c83bb, spans: [[2.15.0, 2.25.0, warn raised error]]}
  tool_data/awkward-tool-result-b anthropic: {with: 863ecf28/316c83bb, spans: [[2.15.0, 2.25.0, warn raised error]]}
  tool_data/awkward-tool-result-f anthropic: {with: 1a9580c5/316c83bb, spans: [[2.15.0, 2.25.0, fail raised error]]}
  tool_data/big-integer-argument-b anthropic: {with: 70a437dd/316c83bb, spans: [[2.15.0, 2.25.0, warn raised error]]}
  mcp/name-provider-refuses-dot anthropic: {with: 9f42eff5/316c83bb, spans: [[2.15.0, 2.25.0, fail raised error]]}
  mcp/paged-tool-list anthropic: {with: 5dd0779f/316c83bb, spans: [[2.15.0, 2.25.0, fail silent wrong-result]]}
  mcp/session-expired anthropic: {with: bf55c560/316c83bb, spans: [[2.15.0, 2.25.0, warn exhausted lost-state]]}
