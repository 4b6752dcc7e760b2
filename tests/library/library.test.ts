import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import OpenAI from "openai";
import { expect, onTestFinished, test } from "vitest";
import { projectRoot } from "../../harness/base/paths.ts";
import type { GatewayOptions } from "../../harness/library/api.ts";
import { openGateway } from "../../harness/library/open-gateway.ts";
import { folderWith } from "../support/files.ts";

async function start(options?: GatewayOptions) {
  const gateway = await openGateway(options);
  onTestFinished(() => gateway.close());
  const client = new OpenAI({ baseURL: gateway.url, apiKey: "sk-marker-key", maxRetries: 0 });
  const ask = async (content = "Hi") => {
    const messages = [{ role: "user" as const, content }];
    const { choices } = await client.chat.completions.create({ model: "m", messages });
    return choices[0]!.message.content;
  };
  return { gateway, client, ask };
}

test("the example passes under plain Node, through the package's export", async () => {
  const args = ["--test", "--test-reporter=tap", join("examples", "agent.test.js")];
  const { stdout } = await execa(process.execPath, args, { cwd: projectRoot });
  expect(stdout).toMatch(/# pass 3\n# fail 0/);
});

test("binds loopback, answers anything by default, and keeps no key", async () => {
  const { gateway, client, ask } = await start();
  expect(gateway.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/v1$/);
  expect(await ask()).toBe(gateway.answer);
  const response = await client.responses.create({ model: "m", input: "Hi" });
  expect(response.output_text).toBe(gateway.answer);
  expect(JSON.stringify(gateway.trace())).not.toContain("marker");
});

test("binds the host and port that it is given, and frees them", async () => {
  const first = await openGateway();
  const port = Number(new URL(first.url).port);
  await expect(openGateway({ port })).rejects.toThrow(`Port ${port} is in use`);
  await first[Symbol.asyncDispose]();
  const { gateway, ask } = await start({ host: "localhost", port });
  expect(new URL(gateway.url).port).toBe(String(port));
  expect(await ask()).toBe(gateway.answer);
});

test("gateways count their faults apart", async () => {
  const scenario = "transport/429-once";
  for (const { ask } of [await start({ scenario }), await start({ scenario })]) {
    await expect(ask()).rejects.toMatchObject({ status: 429 });
    await ask();
  }
});

test("the trace keeps the latest events, each with its whole body", async () => {
  const { gateway, ask } = await start({ maxEvents: 2 });
  for (const word of ["one", "two", "three", "four"]) await ask(word);
  const { requests, dropped } = gateway.trace();
  expect(requests.map(({ body }) => JSON.parse(body).messages[0].content)).toEqual([
    "three",
    "four",
  ]);
  expect(dropped).toBe(2);
  requests[0]!.response.status = 0;
  expect(gateway.trace().requests[0]!.response.status).toBe(200);
});

test("close ends a hanging reply, may be repeated, and leaves the trace", async () => {
  const { gateway, ask } = await start({
    scenario: { script: [{ answer: "Late." }], faults: [{ stop: { at: "start", then: "hang" } }] },
  });
  const failed = expect(ask()).rejects.toThrow("Connection error");
  await expect.poll(() => gateway.trace().requests.length, { timeout: 60_000 }).toBe(1);
  await gateway.close();
  await failed;
  expect(gateway.trace().requests[0]).toMatchObject({ disposition: "faulted", endedAt: null });
});

test("callTool returns a result, and rejects with a tool's error", async () => {
  const { gateway } = await start({ scenario: "tool_use/use-05" });
  expect(gateway.tools.map((tool) => tool.function.name)).toEqual(["search", "calculator"]);
  expect(await gateway.callTool("calculator", { expr: "6 * 7" })).toBe("6 * 7 = 42");
  await expect(gateway.callTool("calculator", { expr: "x" })).rejects.toThrow("Only arithmetic");
  expect(gateway.trace().toolRuns.map(({ ok }) => ok)).toEqual([true, false]);
});

test("takes a file by path or URL, and asks which variant", async () => {
  const variants = { a: { script: [{ answer: "A." }] }, b: { script: [{ answer: "B." }] } };
  const file = join(
    folderWith({ "two.yaml": { title: "Two", task: "Go.", variants } }),
    "two.yaml",
  );
  await expect(openGateway({ file })).rejects.toThrow("Set scenario to one of: two-a, two-b.");
  expect(await (await start({ file, scenario: "two-a" })).ask()).toBe("A.");
  expect(await (await start({ file: pathToFileURL(file), scenario: "two-b" })).ask()).toBe("B.");
});

const script = [{ answer: "Done." }];
const circular: Record<string, unknown> = { script };
circular.labels = circular;

test.each([
  [{ scenario: "transport/429-onse" }, 'Did you mean "transport/429-once"?'],
  [{ scenario: "mine.yaml" }, '{ file: "mine.yaml" }'],
  [{ senario: "x" }, 'Did you mean "scenario"?'],
  [{ file: "absent.yaml" }, "there is no such file"],
  [{ host: "" }, "host"],
  [{ port: 70_000 }, "port"],
  [{ scenario: { script, faults: [{ stauts: 429 }] } }, 'Did you mean "status"?'],
  [{ scenario: { script: [{ calls: [{ tool: "mine" }] }, ...script] } }, "not among the tools"],
  [{ scenario: { script }, file: "a.yaml" }, "not both"],
  [{ scenario: circular }, "nests deeper"],
  ["transport/healthy", "startGateway:"],
])("bad options are refused with the cure: %#", async (options, message) => {
  await expect(openGateway(options)).rejects.toThrow(message);
});
