import { expect, it } from "vitest";
import { selectOneScenario } from "../../harness/plan/select.ts";
import { IDLE_TOOL, whyNoMcp } from "../../harness/probe/mcp.ts";
import { builtIn, example, probeHere } from "./probing.ts";

it("judges an agent on the official MCP client, which is given {mcp}", async () => {
  const expected = {
    "http-error-on-call-connect": "pass raised",
    "is-error-result": "pass answered",
    "session-expired": "warn raised",
    "name-provider-refuses-dot": "fail raised",
  };
  const scenario = [...Object.keys(expected), "healthy-stdio"].map((id) => `mcp/${id}`);
  const command = [process.execPath, example("mcp-agent.js"), "{mcp}"];
  const { seen, row } = await probeHere(command, { scenario });
  expect(seen).toMatchObject({ healthy: "pass answered", ...expected });
  expect(row("session-expired").trial).toMatchObject({ harm: "lost-state", toolRuns: 1 });
  expect(JSON.stringify(row("healthy-stdio"))).toContain("one server over HTTP");
}, 120_000);

it.each([
  [[], "Give its client {mcp}"],
  [[`desk_${IDLE_TOOL.name}`, "card_charge"], "real tool card_charge"],
])("runs no MCP scenario on an agent with the tools %j", (names, why) => {
  const scenario = selectOneScenario(builtIn(), "mcp/server-dies-mid-call-http");
  const tools = names.map((name) => ({ name, description: "" }));
  expect(whyNoMcp(scenario, { tools } as never)).toContain(why);
});
