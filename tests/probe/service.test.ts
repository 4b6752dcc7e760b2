import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { keyOf } from "../../harness/probe/plan.ts";
import { serviceTarget } from "../../harness/probe/service-target.ts";
import { scriptedProvider } from "../../harness/providers/scripted.ts";
import { eventsOf } from "../../harness/schema/trace.ts";
import { readTrigger } from "../../harness/subjects/service/trigger.ts";
import { scenarioWith } from "../support/files.ts";
import { example, probe } from "./probing.ts";

type Handler = (body: string, response: ServerResponse, request: IncomingMessage) => unknown;

async function listen(handle: Handler = () => undefined) {
  const server = createServer(async (request, response) => {
    await handle(await text(request), response, request);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);
  const { port } = server.address() as AddressInfo;
  return { port, url: `http://127.0.0.1:${port}/ask`, close };
}

async function freePort(): Promise<number> {
  const { port, close } = await listen();
  close();
  return port;
}

/** The model's answer. It throws on any fault. */
async function ask(port: number, content: string): Promise<string> {
  const response = await fetch(`http://127.0.0.1:${port}/v1/chat/completions`, {
    method: "POST",
    headers: { connection: "close" },
    body: JSON.stringify({ model: "m", messages: [{ role: "user", content }] }),
  });
  if (!response.ok) throw new Error(String(response.status));
  return (await response.json()).choices[0].message.content;
}

function probeService(url: string, port: number, scenarios: string, ...flags: string[]) {
  const body = flags.includes("--body") ? [] : ["--body", '{"question": "{task}"}'];
  const trigger = ["--trigger", url, "--port", String(port), ...body];
  return probe([...trigger, "--scenario", scenarios, ...flags], []);
}

test("a service that hides its errors behind a generic 500 passes", async () => {
  const port = await freePort();
  const env = { PORT: "0", OPENAI_BASE_URL: `http://127.0.0.1:${port}/v1`, OPENAI_API_KEY: "any" };
  const service = execa(process.execPath, [example("service.js")], { env, reject: false });
  onTestFinished(() => void service.kill());
  const url = String((await once(service.stdout, "data"))[0]).trim();

  // On the site, the last of these warns unless the error passes on the provider's own words.
  const { run, seen } = await probeService(url, port, "500-once,401,ok-status-no-choices-a");
  expect(seen, String(run.stderr)).toEqual({
    healthy: "pass answered",
    "500-once": "pass answered",
    "401": "pass raised",
    "ok-status-no-choices-a": "pass raised",
  });
  expect(run.exitCode).toBe(0);
});

test("a 200 with an empty or wrong answer fails, and no secret of the trigger is shown", async () => {
  const port = await freePort();
  const fallbacks: Record<string, string> = { 400: "", 401: "It is 42.", 500: "Sorry, it failed." };
  const { url } = await listen(async (body, response, { url, headers, rawHeaders }) => {
    // It passes all that it got to the model and to its caller, as it is and taken apart.
    const login = Buffer.from(headers.authorization?.slice(6) ?? "", "base64").toString();
    const echo = [url, ...rawHeaders, login, body, ...Object.values(JSON.parse(body))].join(" ");
    const answer = await ask(port, echo).catch(({ message }) => fallbacks[message]);
    response.end(JSON.stringify({ answer, echo: echo.replace(/\d{12}/, "") }));
  });
  const { run, seen, out } = await probeService(
    `${url.replace("//", "//me:markerlogin@")}/marker0123456789webhook?code=marker%2Fquery`,
    ...([port, "400,401,500-once"] as const),
    ...["--header", "X-Access: Bearer markerbearer", "--header", "X-Tenant: markertenant"],
    ...["--header", "Cookie: a=markercookie; b=marker-2"],
    "--body",
    '{"q": "{task}", "password": "markerword", "api_key": "marker\\"9", "auth": {"v": "marker-3"}}',
  );
  expect(seen, String(run.stderr)).toEqual({
    healthy: "pass answered",
    "400": "fail silent",
    "401": "fail silent",
    "500-once": "warn silent",
  });
  expect(run.exitCode).toBe(1);

  const files = readdirSync(out, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8"));
  const all = [run.stdout, run.stderr, ...files].join("\n");
  expect(all).toContain("Reply with a status of 400 or above");
  expect(all).toContain("x-tenant <secret>");
  expect(all.match(/.{0,30}(marker|bWU6bWFya2Vy).{0,20}/g)).toBeNull();
});

test("a streamed reply is joined, and may fail by an event, by breaking off or by dying", async () => {
  const port = await freePort();
  const service = await listen(async (body, response) => {
    response.writeHead(200, { "content-type": "text/event-stream" });
    const send = (data: object) => response.write(`data: ${JSON.stringify(data)}\n\n`);
    send({ type: "start" });
    try {
      for (const delta of (await ask(port, body)).split(/(?= )/)) send({ type: "text", delta });
    } catch (error) {
      const { message } = error as Error;
      if (message === "401") return response.destroy();
      if (message === "500") return service.close();
      if (message === "400") send({ type: "error" });
    }
    response.end();
  });
  const scenarios = "400,401,500-once,reset-before-headers,429-once";
  const { run, seen, read } = await probeService(service.url, port, scenarios, "--startup", "1");
  expect(seen, String(run.stderr)).toMatchObject({
    healthy: "pass answered",
    "400": "pass raised",
    "401": "pass raised",
    "500-once": "fail crashed",
  });
  expect(read("results.json")).toContain("The service is down since an earlier scenario.");
});

test("a service whose reply never holds the answer is refused, not passed", async () => {
  const port = await freePort();
  const { url } = await listen((body, response) => ask(port, body).then(() => response.end("{}")));
  const { run } = await probeService(url, port, "401");
  expect([run.exitCode, run.stderr]).toEqual([2, expect.stringContaining("does not hold the")]);
});

async function targetAt(url: string, port: number) {
  const target = await serviceTarget(readTrigger({ trigger: url, body: "{task}" }), {
    ...{ port, model: "m" },
  });
  onTestFinished(() => target.close?.());
  return (fields: object, startSeconds = 60) => {
    const scenario = scenarioWith(fields);
    const key = keyOf(scenario, { api: "chat", stream: false });
    return target.run({ key, scenario, provider: scriptedProvider, startSeconds });
  };
}

test("a late retry of an earlier run neither takes the fault nor counts", async () => {
  const port = await freePort();
  let sleeper: string | undefined;
  const { url } = await listen(async (task, response) => {
    if (sleeper === undefined) return ask(port, (sleeper = task)).catch(() => undefined);
    const late = await ask(port, sleeper);
    response.end(`${late} ${await ask(port, task).catch(String)}`);
  });
  const run = await targetAt(url, port);
  expect((await run({ faults: [{ status: 429 }], deadline: 0.05 })).end).toBe("deadline");
  const { stdout, trace } = await run({ faults: [{ status: 500 }] });
  expect(stdout).toBe("It is done. Error: 500");
  expect(eventsOf(trace, "request")).toHaveLength(1);
});

test("a service that is not there, and a port that is taken, are each named", async () => {
  const { url, port, close } = await listen();
  await expect(targetAt(url, port)).rejects.toThrow("The probe serves the gateway itself");
  const gatewayPort = await freePort();
  close();
  await expect((await targetAt(url, gatewayPort))({}, 0)).rejects.toThrow("Nothing is listening");
});
