import fc from "fast-check";
import { expect, it } from "vitest";
import { Session } from "../../harness/gateway/session.ts";
import { createHider, hideInStream } from "../../harness/providers/proxy/hide-key.ts";
import { proxyProvider } from "../../harness/providers/proxy/proxy.ts";
import { routeTo } from "../../harness/providers/proxy/route.ts";
import { parseUpstream, takeKey, Upstream } from "../../harness/providers/proxy/upstream.ts";
import { eventsOf } from "../../harness/schema/trace.ts";
import { scenarioWith } from "../support/files.ts";
import { gateway, hello, trialOn } from "../support/gateway.ts";
import { anyText, seeded } from "../support/property.ts";
import { KEY, networkProxy, provider } from "./provider.ts";

function through(url: string, body: string = JSON.stringify(hello), key = KEY, env = {}) {
  const upstream = new Upstream(new URL(url), key, 10, routeTo(new URL(url), env));
  const session = new Session(scenarioWith(), proxyProvider(upstream));
  return fetch(`${gateway.attach(session).url}/v1/chat/completions`, { method: "POST", body });
}

it.each([
  ["transport/retry-after-3", false],
  ["transport/400", false],
  ["transport/non-json-body-a", false],
  ["transport/healthy", true],
  ["streaming/stream-filler-frames-a", true],
  ["streaming/stream-cut-a", true],
])("passes on a second gateway's %s unchanged", async (scenario, stream) => {
  const second = trialOn(scenario);
  const response = await through(`${second.url}/v1`, JSON.stringify({ ...hello, stream }));
  const body = await response.text();
  const sent = eventsOf(second, "request")[0]!.response;
  expect([response.status, body]).toEqual([sent.status, sent.body]);
  for (const name of ["content-type", "retry-after"]) {
    expect(response.headers.get(name)).toBe(sent.headers[name] ?? null);
  }
});

it("sends the request's own bytes, and each event before the next exists", async () => {
  let finish = () => {};
  const slow = await provider((response) => {
    response.write("data: one\n\n");
    finish = () => response.end("data: two\n\n");
  });
  const body = '{ "model" :"é",  "odd": 1.0 }';
  const reader = (await through(slow.url, body)).body!.getReader();
  const next = async () => Buffer.from((await reader.read()).value!).toString();
  expect(await next()).toBe("data: one\n\n");
  finish();
  expect([await next(), slow.seen[0]!.body]).toEqual(["data: two\n\n", body]);
});

it("breaks the connection when the provider does", async () => {
  const frail = await provider((response) =>
    response.write("data: one\n\n", () => response.destroy()),
  );
  await expect(through(frail.url).then((response) => response.text())).rejects.toThrow();
});

it("hides a key and keeps all else, wherever a stream is cut", async () => {
  const cuts = fc.array(fc.nat(200), { maxLength: 8 });
  const property = fc.asyncProperty(anyText, anyText, cuts, async (before, after, at) => {
    const bytes = Buffer.from(before + KEY + after);
    const edges = [0, ...at.toSorted((a, b) => a - b), bytes.length + 200];
    async function* chunks() {
      for (const [i, end] of edges.slice(1).entries()) yield bytes.subarray(edges[i], end);
    }
    const parts = [];
    for await (const part of hideInStream(chunks(), createHider(KEY))) parts.push(part);
    expect(Buffer.concat(parts).toString()).toBe(`${before}<key>${after}`);
  });
  await fc.assert(property, seeded());
});

it.each(["47", "ollama", "message", "assistant", "EMPTY", "not-needed", "internationally"])(
  "leaves the key %j in an answer, and hides it in an error",
  async (key) => {
    const body = (word: string) => `{"message":"It is ${word}, not ${key}s."}`;
    const echoing = await provider((response, count) =>
      response.writeHead(count === 1 ? 200 : 401).end(body(key)),
    );
    const reply = async () => (await through(echoing.url, undefined, key)).text();
    expect([await reply(), await reply()]).toEqual([body(key), body("<key>")]);
  },
);

it("removes each copy of a key from the environment, but not of an ordinary word", () => {
  const env = { A: KEY, COPY: KEY, B: "true", CI: "true" };
  expect([takeKey("A", env), takeKey("B", env), env]).toEqual([KEY, "true", { CI: "true" }]);
});

it("asks a proxy for a tunnel to an https provider, and passes it by on NO_PROXY", async () => {
  const willing = await provider((response) => response.end("{}"));
  const { host, seen } = await networkProxy(willing.url);
  const bypass = { ALL_PROXY: host, NO_PROXY: "127.0.0.1" };
  expect([(await through(willing.url, undefined, KEY, bypass)).status, seen]).toEqual([200, []]);

  const secure = willing.url.replace("http", "https");
  const env = { HTTPS_PROXY: host, NO_PROXY: "elsewhere.invalid" };
  await expect(through(secure, undefined, KEY, env)).rejects.toThrow();
  expect(seen).toMatchObject([{ asked: `CONNECT ${new URL(secure).host}` }]);
  expect(() => routeTo(new URL(secure), { https_proxy: "http://a b" })).toThrow(/^https_proxy is/);
});

it("says which address of Azure to give", () => {
  const resource = "https://example.openai.azure.com";
  for (const path of [
    "/",
    "/openai/deployments/mine",
    "/openai/deployments/mine/chat/completions?api-version=2024-10-21",
    "/openai/v1?api-version=preview",
  ]) {
    expect(() => parseUpstream(resource + path)).toThrow(/\/openai\/v1, .* name as --model/);
  }
  expect(parseUpstream(`${resource}/openai/v1/`).pathname).toBe("/openai/v1/");
});
