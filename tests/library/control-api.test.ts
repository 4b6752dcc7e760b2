import { request, type OutgoingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { runAgent } from "../../examples/agent.js";
import type { GatewayTrace, GatewayVerdict } from "../../harness/library/api.ts";
import { startControlled } from "../../harness/library/controlled-gateway.ts";
import { selectOneScenario } from "../../harness/plan/select.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";

const arenas = loadArenas();
const gateway = await startControlled(selectOneScenario(arenas, "transport/healthy"), arenas);
afterAll(() => gateway.close());

type Reply = GatewayTrace & GatewayVerdict & { error: { message: string } };

const JSON_TYPE = { "content-type": "application/json" };

/** Unlike fetch, it sends any Host and any Sec- header. */
function send(route: string, body?: unknown, headers: OutgoingHttpHeaders = JSON_TYPE) {
  const [method, path] = route.split(" ");
  return new Promise<{ status?: number; json: Reply; names: string[] }>((resolve, reject) => {
    request(gateway.origin + path, { method, headers, agent: false }, async (response) => {
      const json = JSON.parse(await text(response));
      resolve({ status: response.statusCode, json, names: Object.keys(response.headers) });
    })
      .on("error", reject)
      .end(typeof body === "string" ? body : JSON.stringify(body));
  });
}

const use = (scenario: unknown) => send("POST /control/scenario", { scenario });
const agent = () => runAgent("Hi", { baseUrl: `${gateway.origin}/v1` });
const statuses = async () =>
  (await send("GET /control/trace")).json.requests.map((each) => each.response.status);

test("sets a scenario, shows the trace, gives the verdict and resets, at one address", async () => {
  const { json: playing } = await use("transport/500-once");
  expect(playing).toMatchObject({ scenario: "transport/500-once", task: expect.any(String) });
  for (let round = 0; round < 2; round++) {
    const returned = await agent();
    expect(await statuses()).toEqual([500, 200]);
    expect((await send("POST /control/verdict", { returned })).json.verdict).toBe("pass");
    expect((await send("POST /control/verdict", { returned: "" })).json.verdict).toBe("fail");
    expect((await send("POST /control/reset")).json).toEqual(playing);
    expect(await statuses()).toEqual([]);
  }
  await send("POST /control/scenario", '\uFEFF{"scenario":\r\n{"script": [{"answer": "Mine."}]}}');
  expect(await agent()).toBe("Mine.");
});

test("a new scenario cuts off a reply that the last one left open", async () => {
  await use("transport/hang");
  const failed = expect(agent()).rejects.toThrow("fetch failed");
  await expect.poll(statuses, { timeout: 60_000 }).toEqual([null]);
  await use("transport/healthy");
  await failed;
});

test.each<[string, unknown, number, string]>([
  ["POST /control/scenario", { scenario: "transport/400x" }, 400, 'Did you mean "transport/400"?'],
  ["POST /control/scenario", { file: "a.yaml" }, 400, 'unknown key "file"'],
  ["POST /control/scenario", { scenario: { script: [] } }, 400, "script"],
  ["POST /control/scenario", "{", 400, "JSON"],
  ["POST /control/scenario", "[".repeat(300), 400, "nests deeper"],
  ["POST /control/scenario", " ".repeat(2 ** 20 + 1), 413, "limit of 1 MB"],
  ["POST /control/reset", { scenario: "transport/400" }, 400, 'unknown key "scenario"'],
  ["POST /control/verdict", {}, 400, "exactly one of"],
  ["POST /control/verdict", { threw: true }, 409, "no request has reached the gateway"],
  ["GET /control/reset", undefined, 404, "POST /control/reset"],
])("%s refuses bad input %#, and keeps its scenario", async (route, body, status, message) => {
  await use("transport/401");
  const reply = await send(route, body, { ...JSON_TYPE, connection: "keep-alive" });
  expect([reply.status, reply.json.error.message]).toEqual([
    status,
    expect.stringContaining(message),
  ]);
  expect((await send("GET /control/scenario")).json.scenario).toBe("transport/401");
});

test("no body makes the gateway itself fail", async () => {
  await use("transport/healthy");
  await agent();
  const body = fc.dictionary(fc.constantFrom("returned", "result", "threw"), fc.jsonValue());
  const isAnswered = fc.asyncProperty(body, async (each) => {
    expect([200, 400]).toContain((await send("POST /control/verdict", each)).status);
  });
  await fc.assert(isAnswered, { seed: 1, numRuns: 60 });
});

const SITE = "https://site.example";
const CHANGE = ["POST /control/scenario", { scenario: "transport/400" }] as const;
const CHAT = { model: "m", messages: [{ role: "user", content: "Hi" }] };

test.each<[string, string, unknown, OutgoingHttpHeaders, number]>([
  ["a fetch", ...CHANGE, { ...JSON_TYPE, origin: SITE }, 403],
  ["a page on this machine", ...CHANGE, { ...JSON_TYPE, origin: "http://localhost:5173" }, 403],
  ["a form with no Origin", ...CHANGE, { "content-type": "text/plain" }, 415],
  ["a disguised form", ...CHANGE, { "content-type": "text/plain; application/json" }, 415],
  ["a beacon with no type", "POST /control/reset", undefined, {}, 415],
  ["a preflight", "OPTIONS /control/scenario", undefined, { origin: SITE }, 403],
  ["a script tag", "GET /control/trace", undefined, { "sec-fetch-site": "cross-site" }, 403],
  ["a rebound name", "GET /control/trace", undefined, { host: "site.example:4100" }, 403],
  ["a name like ours", "GET /control/trace", undefined, { host: "localhost.site.example" }, 403],
  ["a model call", "POST /v1/chat/completions", CHAT, { origin: SITE }, 403],
  ["a sandboxed frame", "POST /tool", { name: "search", args: {} }, { origin: "null" }, 403],
])("a web page cannot drive it: %s", async (_name, route, body, headers, status) => {
  await use("transport/500-once");
  const reply = await send(route, body, headers);
  expect(reply.status).toBe(status);
  expect(reply.names.join()).not.toContain("access-control");
  expect((await send("GET /control/trace")).json.events).toEqual([]);
  expect((await send("GET /control/scenario")).json.scenario).toBe("transport/500-once");
});

test("the address bar, a container and a development proxy still get through", async () => {
  await use("transport/healthy");
  const typed = { host: "localhost", "sec-fetch-site": "none" };
  expect((await send("GET /control/trace", undefined, typed)).status).toBe(200);
  for (const headers of [{ host: "host.docker.internal" }, { origin: "http://localhost:5173" }]) {
    expect((await send("POST /v1/chat/completions", CHAT, headers)).status).toBe(200);
  }
});
