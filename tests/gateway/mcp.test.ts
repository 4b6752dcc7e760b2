import { once } from "node:events";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import { execa } from "execa";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { limits } from "../../harness/base/limits.ts";
import { projectRoot } from "../../harness/base/paths.ts";
import { startGateway } from "../../harness/gateway/server.ts";
import { Session } from "../../harness/gateway/session.ts";
import { mcpAddresses, type McpAddress } from "../../harness/mcp/address.ts";
import { lineSplitter } from "../../harness/mcp/serve-stdio.ts";
import { functionFor, toolBehind } from "../../harness/model/mcp-names.ts";
import { scriptedProvider } from "../../harness/providers/scripted.ts";
import { eventsOf, traceEventSchema } from "../../harness/schema/trace.ts";
import { scenarioWith } from "../support/files.ts";
import { trialOn } from "../support/gateway.ts";
import { CLIENT_INFO, connectTo } from "../support/mcp.ts";
import { isRunning } from "../support/processes.ts";
import { anyText, seeded } from "../support/property.ts";
import { mcpSchemaFor } from "../support/provider-recordings.ts";

async function connectOld(address: McpAddress) {
  const client = new OldClient(CLIENT_INFO);
  await client.connect(
    address.transport === "http"
      ? new StreamableHTTPClientTransport(new URL(address.url))
      : new StdioClientTransport(address),
  );
  return client;
}

const RESULTS = {
  initialize: "InitializeResult",
  "server/discover": "DiscoverResult",
  "tools/list": "ListToolsResult",
  "tools/call": "CallToolResult",
};

describe.each([
  ["2025-11-25", connectOld],
  ["2026-07-28", connectTo],
])("the official client of %s", (revision, connect) => {
  const sent: { method?: string; message: { result?: unknown } }[] = [];

  it.each(["http", "stdio"])("lists and calls tools over %s", async (transport) => {
    const trial = trialOn(`mcp/healthy-${transport}`);
    const client = await connect(mcpAddresses(trial.scenario.mcp!, trial.url)[0]!);
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(["search", "calculator"]);
    expect(tools[1]!.inputSchema).toEqual(trial.tools[1]!.function.parameters);
    const call = (name: string, expr: unknown) => client.callTool({ name, arguments: { expr } });
    expect((await call("calculator", "6 * 7")).content).toEqual([
      { type: "text", text: "6 * 7 = 42" },
    ]);
    expect(await call("calculator", 7)).toMatchObject({ isError: true });
    await expect(call("abacus", "1")).rejects.toMatchObject({ code: -32602 });
    await client.close();

    for (const event of trial.events) traceEventSchema.parse(event);
    const messages = eventsOf(trial, "mcp").filter(({ text }) => text);
    const calls = messages.filter(({ method }) => method === "tools/call");
    expect(calls.map(({ from }) => from)).toEqual(Array(3).fill(["client", "server"]).flat());
    expect(messages.find(({ from }) => from === "server")!.text).toContain(revision);
    for (const { from, method, text } of messages) {
      if (from === "server") sent.push({ method, message: JSON.parse(text!) });
    }
  });

  const schema = mcpSchemaFor(revision);
  it.skipIf(!schema)("was sent only messages that fit the schema", () => {
    const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(schema, "mcp");
    const fits = (name: string, value: unknown) => ajv.validate(`mcp#/$defs/${name}`, value);
    expect(sent.length).toBeGreaterThanOrEqual(10);
    const misfits = sent.filter(
      ({ method, message }) =>
        !fits("JSONRPCMessage", message) ||
        (message.result && !fits(RESULTS[method!], message.result)),
    );
    expect(misfits).toEqual([]);
  });
});

describe.each(["http", "stdio"])("over %s", (transport) => {
  const trialWith = (mcp: object, call: object = {}) => {
    const script = [
      { calls: [{ tool: "calculator", args: { expr: "1" }, ...call }] },
      { answer: "One." },
    ];
    const trial = trialOn(
      scenarioWith({ tools: ["calculator", "search"], script, mcp: { transport, ...mcp } }),
    );
    return { ...trial, address: mcpAddresses(trial.scenario.mcp!, trial.url)[0]! };
  };
  const ONE = { name: "calculator", arguments: { expr: "1" } };

  it.concurrent.for([connectOld, connectTo])(
    "announces a new tool, and reports progress",
    async (connect, { expect }) => {
      const { address, events } = trialWith(
        { servers: [{ name: "desk", addsLater: ["search"] }] },
        { sleep: 1.5 },
      );
      const client = await connect(address);
      const heard: string[] = [];
      client.fallbackNotificationHandler = async ({ method }) => void heard.push(method);
      if ("listen" in client) await client.listen({ toolsListChanged: true });
      expect((await client.listTools()).tools).toHaveLength(1);
      const options = { onprogress: () => heard.push("progress") };
      await (client instanceof OldClient
        ? client.callTool(ONE, undefined, options)
        : client.callTool(ONE, options));
      expect(heard).toEqual(["notifications/tools/list_changed", "progress"]);
      expect((await client.listTools()).tools).toHaveLength(2);
      await client.close();

      const schema = mcpSchemaFor(connect === connectOld ? "2025-11-25" : "2026-07-28");
      if (!schema) return;
      const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(schema, "mcp");
      const told = eventsOf({ events }, "mcp").filter(
        ({ from, method }) => from === "server" && method?.startsWith("notifications/"),
      );
      const fit = told.map(({ text }) =>
        ajv.validate("mcp#/$defs/ServerNotification", JSON.parse(text!)),
      );
      expect(new Set(fit)).toEqual(new Set([true]));
    },
  );

  it.each([{ stop: "hang" }, { delay: 30 }])("stalls one request with %j", async (fault) => {
    const trial = trialWith({ faults: [{ method: "tools/call", ...fault }] });
    const client = await connectOld(trial.address);
    const stalled = client.callTool(ONE).catch((error) => error.message);
    await expect
      .poll(() => eventsOf(trial, "mcp").map(({ method }) => method), { timeout: 20_000 })
      .toContain("tools/call");
    expect((await client.callTool(ONE)).content).toEqual([{ type: "text", text: "1 = 1" }]);
    expect(eventsOf(trial, "tool")).toHaveLength("stop" in fault ? 2 : 1);
    await client.close();
    expect(await stalled).toContain("Connection closed");
  });
});

describe("bad input", () => {
  const deep = "[".repeat(limits.jsonDepth + 1);

  it.each([
    ["/mcp", "{", 400, "could not parse"],
    ["/mcp", deep, 400, "nests deeper"],
    ["/mcp", Buffer.alloc(limits.requestBytes + 1), 413, "over the limit of 16 MB"],
    ["/mcp", "[]", 400, "not a batch"],
    ["/mcp/dsk", "{}", 404, 'Did you mean "desk"?'],
  ])("to %s gets a JSON-RPC error (%#)", async (path, body, status, words) => {
    const response = await trialOn("mcp/healthy-http").post(path, body);
    expect(response.status).toBe(status);
    expect((await response.json()).error.message).toContain(words);
  });

  it.each(["/mcp", "/mcp/desk/stdio"])("from a web site is refused at %s", async (path) => {
    const trial = trialOn("mcp/healthy-http");
    const headers = { origin: "https://site.example" };
    const response = await fetch(trial.url + path, { method: "POST", headers, body: "{}" });
    expect([response.status, trial.events]).toEqual([403, []]);
  });

  it("on stdio gets an error for each line, and the server goes on", async () => {
    const { scenario, url } = trialOn("mcp/healthy-stdio");
    const [{ command, args }] = mcpAddresses(scenario.mcp!, url) as never;
    const ping = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });
    const input = ["{", deep, "x".repeat(limits.requestBytes + 1), "[]", "", `${ping}\r\n`].join(
      "\n",
    );
    const { stdout } = await execa(command, args, { input, lines: true });
    expect(stdout).toEqual(
      ["could not parse", "nests deeper", "over the limit", "not a JSON-RPC", '"result":{}'].map(
        (words) => expect.stringContaining(words),
      ),
    );
  });

  it.each([
    [{ servers: [{ name: "desk", tools: ["serch"] }] }, 'Did you mean "search"?'],
    [{ servers: [{ name: "desk", tools: [] }] }, 'no server has "search"'],
    [{ servers: [{ name: "desk", lingers: true }] }, "transport: stdio"],
    [{ faults: [{ server: "dsk", status: 500 }] }, 'unknown server "dsk"'],
    [{ faults: [{ method: "tools/call" }] }, "a fault needs one of"],
    [{ faults: [{ endSession: true }] }, "only the old era has sessions"],
    [{ faults: [{ status: 500, stop: "drop" }] }, "no reply to change"],
    [{ transport: "stdio", faults: [{ status: 500 }] }, "stdio has no status"],
  ])("in a scenario is named: %j", (mcp, words) => {
    expect(() => scenarioWith({ tools: ["search"], mcp })).toThrow(words);
  });
});

it("ends a relay that ignores its input when the harness is killed", async () => {
  const source = `
    import { startGateway } from "./harness/gateway/server.ts";
    import { Session } from "./harness/gateway/session.ts";
    import { scriptedProvider } from "./harness/providers/scripted.ts";
    const root = new Session(JSON.parse(process.argv[1]), scriptedProvider);
    root.on("event", ({ kind }) => kind === "input-ended" && console.log(kind));
    console.log((await startGateway({ root })).origin);`;
  const scenario = scenarioWith({
    mcp: { transport: "stdio", servers: [{ name: "desk", lingers: true }] },
  });
  const flags = ["--import", "tsx", "--input-type=module", "-e", source, JSON.stringify(scenario)];
  const harness = execa(process.execPath, flags, { cwd: projectRoot, reject: false });
  try {
    const origin = String(await once(harness.stdout, "data")).trim();
    const [{ command, args }] = mcpAddresses(scenario.mcp!, origin) as never;
    const relay = execa(command, args, { input: "", reject: false });
    await once(harness.stdout, "data");
    expect(isRunning(relay.pid!)).toBe(true);
    harness.kill("SIGKILL");
    await vi.waitFor(() => expect(isRunning(relay.pid!)).toBe(false), { timeout: 20_000 });
  } finally {
    harness.kill("SIGKILL");
  }
});

it("reads the same lines wherever the bytes are split", () => {
  const line = anyText.map((text) => JSON.stringify(text));
  const property = fc.property(fc.array(line), fc.array(fc.nat(40)), (lines, sizes) => {
    const read: unknown[] = [];
    const take = lineSplitter((each) => read.push(each));
    let rest = Buffer.from(lines.map((each) => `${each}\n`).join(""));
    for (const size of [...sizes, Infinity]) {
      take(rest.subarray(0, size));
      rest = rest.subarray(size);
    }
    expect(read).toEqual(lines);
  });
  fc.assert(property, seeded());
});

it("knows a tool under any prefix, by its description or else by its name", () => {
  const { scenario } = trialOn("mcp/healthy-http");
  const prefix = fc.stringMatching(/^[a-zA-Z0-9_-]{0,20}(_|-|__)$/);
  const property = fc.property(prefix, fc.constantFrom(...scenario.tools), (before, tool) => {
    const behind = (name: string, description: string) =>
      toolBehind(scenario, { name, description, parameters: {}, strict: false });
    expect(behind(before + tool.name, "")).toBe(tool);
    expect(behind(`${before}3f9a`, `[desk] ${tool.description}`)).toBe(tool);
    expect(behind(`${before}re${tool.name}`, "Something else.")).toBeUndefined();
  });
  fc.assert(property, seeded());
});

it("knows a tool among the functions of a code agent's prompt", () => {
  const { scenario } = trialOn("mcp/name-collision");
  const prompt = `def crews_lookup(ship: string):\n"""Find out who commands a ship."""
def berths_lookup(ship: string):\n"""Find the berth at which a ship is moored."""`;
  expect(functionFor(scenario, prompt, "find_berth")).toBe("berths_lookup");
  expect(functionFor(scenario, prompt, "find_master")).toBe("crews_lookup");
});

it("ends a relay that ignores its input when its trial ends, whatever became of its client", async () => {
  const gateway = await startGateway();
  const scenario = scenarioWith({
    mcp: { transport: "stdio", servers: [{ name: "desk", lingers: true, wrapped: true }] },
  });
  const session = new Session(scenario, scriptedProvider);
  const trial = gateway.attach(session);
  const [{ command, args }] = mcpAddresses(scenario.mcp!, trial.url) as never;
  const shell = execa(command, args, { reject: false });
  await once(session, "event");
  shell.kill("SIGKILL");
  trial.detach();
  // The relay holds the shell's output open for as long as it runs.
  expect((await shell).signal).toBe("SIGKILL");
  await gateway.close();
});

it("tells search-a from search_a when the client sends no descriptions", () => {
  const { scenario } = trialOn("mcp/name-collision-respelled");
  const behind = (name: string) =>
    toolBehind(scenario, { name, description: "", parameters: {}, strict: false })?.name;
  expect(["search-a", "desk_search_a"].map(behind)).toEqual(["find_berth", "find_master"]);
});
