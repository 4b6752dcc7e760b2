import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import OpenAI from "openai";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { projectRoot } from "../../harness/base/paths.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import { jsonSchemas } from "../../scripts/json-schemas.ts";
import { measure, wirebench } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { inProcess } from "../support/in-process.ts";
import { connectTo } from "../support/mcp.ts";

describe("wrong usage", () => {
  const files = folderWith({
    "bad/manifest.yaml": "name: Bad\nlanguage: python\nquik: true\n",
    "newer/results.json": '{"formatVersion": 99}',
  });
  it.each([
    [["measure", "--adaptor", "x"], "Did you mean --adapter?"],
    [
      ["measure", "--adapter", "smolagent"],
      'Unknown adapter "smolagent". Did you mean "smolagents"?',
    ],
    [["measure", "--arena", "transprot"], 'Did you mean "transport"?'],
    [["measure", "--scenario", "transport/429-onse"], 'Did you mean "transport/429-once"?'],
    [["measure", "--arena", "rag", "--scenario", "res-01"], "is not in --arena rag"],
    [["measure", "--adapter", ","], "Give one id or more"],
    [["measure", "--scenarios", "nowhere"], "nowhere: there is no such folder"],
    [["gateway", "--port", "http"], "from 0 to 65535"],
    [["validate", "bad"], 'bad/manifest.yaml:3: unknown key "quik". Did you mean "quick"?'],
    [["show", "vanilla", "res-01"], 'Run "npm run measure" first'],
    [["show", "vanilla", "res-01", "--results", "newer"], "has formatVersion 99"],
  ])("%j exits with 2, and one message", async (args, message) => {
    const { exitCode, stderr } = await inProcess(args, { cwd: files });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

it("lists and validates what is built in", async () => {
  expect((await inProcess(["list"])).stdout).toMatch(
    /vanilla[\s\S]*tool_use +15[\s\S]*transport\/429-x3 /,
  );
  expect(await inProcess(["validate"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^ok/),
  });
});

it.concurrent.each([
  [{ CI: "true" }, false],
  [{ CI: undefined }, false],
  [{ FORCE_COLOR: "0" }, false],
  [{ FORCE_COLOR: "1" }, true],
])("with %j, colour in a pipe is %s", async (env, coloured) => {
  const { stdout } = await wirebench(["list"], { env });
  expect(stdout).toContain("vanilla");
  expect(String(stdout).includes("\u001b[")).toBe(coloured);
});

it("serves a scenario alone, with its base URL first", async () => {
  const server = wirebench(["gateway", "--scenario", "transport/429-once"]);
  const baseURL = String((await once(server.stdout!, "data"))[0]).split("\n")[0]!;
  const mcpURL = new URL("/mcp", baseURL).href;
  expect(baseURL).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/v1$/);
  const reply = await new OpenAI({ baseURL, apiKey: "any" }).chat.completions.create({
    model: "gpt-4o-mini",
    messages: [{ role: "user", content: "Hello" }],
  });
  const client = await connectTo({ transport: "http", url: mcpURL });
  const { tools } = await client.listTools();
  await client.close();
  const taken = await wirebench(["gateway", "--port", new URL(baseURL).port]);
  server.kill("SIGINT");
  expect(reply.choices[0]!.message.content).toBe("I am ready for your questions.");
  expect((await server).stderr).toMatch(/faulted 429[\s\S]*served 200/);
  expect((await server).stderr).toContain(mcpURL);
  expect(tools.map(({ name }) => name)).toContain("calculator");
  expect([taken.exitCode, taken.stderr]).toEqual([2, expect.stringContaining("is in use")]);
});

it("shows a trace with a scenario's text as text", async () => {
  const scenarios = folderWith({
    "loud.yaml": { title: "Loud", task: "Go.", script: [{ answer: "A\u001b[2JB" }] },
  });
  const { out } = await measure(["--adapter", "vanilla", "--scenarios", scenarios]);
  const { stdout } = await inProcess(["show", "vanilla", "loud", "--results", out, "--full"]);
  expect(stdout).toMatch(/pass, answered[\s\S]*request: served 200[\s\S]*output: A\\u001b\[2JB/);
  expect(stdout).not.toContain("\u001b");
});

describe("the published JSON Schemas", () => {
  const published = (name: string) =>
    JSON.parse(readFileSync(join(projectRoot, "schemas", name), "utf8"));
  const validator = (name: string) =>
    new Ajv2020({ strict: false, validateFormats: false }).compile(published(name));

  it.each(Object.entries(jsonSchemas))("%s is current (npm run schemas)", (name, schema) => {
    expect(published(name)).toEqual(JSON.parse(JSON.stringify(schema)));
  });

  it("accept every built-in scenario, and not a mistyped key", () => {
    const validate = validator("scenario.schema.json");
    for (const { origin } of loadArenas().flatMap(({ scenarios }) => scenarios)) {
      expect(validate(parse(origin.source, { merge: true })) || validate.errors, origin.file).toBe(
        true,
      );
    }
    expect(validate({ faults: [{ stauts: 429 }] })).toBe(false);
  });

  it("accept the files of a real run", async () => {
    const { out, results } = await measure([
      "--adapter",
      "vanilla",
      "--scenario",
      "res-01,resume-03",
      ...["--api", "chat"],
    ]);
    const read = (path: string) => JSON.parse(readFileSync(join(out, path), "utf8"));
    expect(validator("results.schema.json")(read("results.json"))).toBe(true);
    const traces = results.trials.flatMap(({ trace }) => (trace ? read(trace) : []));
    expect(traces.map((trace) => validator("trace.schema.json")(trace))).toEqual([
      true,
      true,
      true,
    ]);
  });
});
