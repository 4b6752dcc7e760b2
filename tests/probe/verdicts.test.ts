import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { harnessRoot } from "../../harness/base/paths.ts";
import { loadAdapters } from "../../harness/plan/load-adapters.ts";
import { installPins } from "../../harness/toolchains/uv/environment.ts";
import { folderWith } from "../support/files.ts";
import { isRunning } from "../support/processes.ts";
import { agent, example, probe } from "./probing.ts";

const FEW = ["--scenario", "429-once,401,res-02,stream-cut-a"];

describe("three small agents get their own verdicts", () => {
  it("on bare fetch", async () => {
    const { run, seen, trials } = await probe(FEW, ["node", example("fetch-agent.js")]);
    expect(seen).toEqual({
      healthy: "pass answered",
      "429-once": "fail silent",
      401: "fail silent",
      "res-02": "warn raised",
      "stream-cut-a": "info unsupported",
    });
    expect(new Set(trials.map(({ adapter }) => adapter))).toEqual(new Set(["probe"]));
    expect(run.exitCode).toBe(1);
    expect(run.stdout).toContain("warn resilience/res-02: Unknown tool. Raised TypeError");
    const report = readFileSync(/^Report: (.+)$/m.exec(run.stdout)![1]!, "utf8");
    expect(report).toContain("handlers[call.name] is not a function");
  });

  it("on the official Node client", async () => {
    const { seen, trials } = await probe(FEW, ["node", example("node-agent.js")]);
    expect(seen).toEqual({
      healthy: "pass answered",
      "429-once": "pass answered",
      401: "pass raised",
      "res-02": "pass answered",
      "stream-cut-a": "fail silent",
    });
    expect(trials[0]!.mode).toBe("stream");
  });

  it("on the official Python client", async () => {
    const { manifest } = loadAdapters().find(({ id }) => id === "smolagents")!;
    const pins = join(harnessRoot, "adapters", "smolagents", "requirements.txt");
    const { python } = await installPins("smolagents", pins, manifest.python, () => undefined);
    const { seen } = await probe(FEW, [python, example("python_agent.py")]);
    expect(seen).toEqual({
      healthy: "pass answered",
      "429-once": "pass answered",
      401: "pass raised",
      "res-02": "warn raised",
      "stream-cut-a": "info unsupported",
    });
  });
});

it("exits with 0 when nothing fails", async () => {
  const { run } = await probe(["--scenario", "401"], ["node", example("node-agent.js")]);
  expect(run.exitCode).toBe(0);
});

it("takes death by a signal as a crash", async () => {
  const frail = agent(
    `const r = await ask(); r.ok ? await say(r) : process.kill(process.pid, "SIGKILL");`,
  );
  expect((await probe(["--scenario", "401"], frail)).seen[401]).toBe("fail crashed");
});

it("stops a hung agent, and the process that it started", async () => {
  const note = join(folderWith(), "pid");
  const stuck = agent(`
    import { spawn } from "node:child_process";
    const r = await ask();
    if (r.ok) await say(r);
    else fs.writeFileSync(${JSON.stringify(note)}, String(spawn("sleep", ["600"]).pid));`);
  const { seen } = await probe(["--scenario", "401", "--deadline", "5"], stuck);
  expect(seen[401]).toBe("fail hung");
  expect(isRunning(Number(readFileSync(note, "utf8")))).toBe(false);
});

it("does not take an agent's other calls for retries", async () => {
  const planner = agent(`
    await ask({ messages: [{ role: "user", content: "Think of a title." }] });
    await say(await ask());`);
  const { trials } = await probe(["--scenario", "400"], planner);
  expect(trials.find(({ scenario }) => scenario === "400")).toMatchObject({
    verdict: "pass",
    attempts: 1,
  });
});

describe("an agent's real tools", () => {
  function withTools() {
    const notes = folderWith();
    const command = agent(`
      const tools = ["erase", "search", "look"].map((name) => ({ type: "function", function: { name } }));
      const messages = [{ role: "user", content: "Hi" }];
      for (let turn = 0; turn < 6; turn++) {
        const { message } = (await (await ask({ tools, messages })).json()).choices[0];
        if (!message.tool_calls) { console.log(message.content); break; }
        messages.push(message);
        for (const { id, function: { name } } of message.tool_calls) {
          fs.writeFileSync(${JSON.stringify(notes)} + "/" + name, "");
          messages.push({ role: "tool", tool_call_id: id, content: "Error: " + name + " found nothing" });
        }
      }`);
    const called = () =>
      ["erase", "search", "look"].filter((name) => existsSync(join(notes, name)));
    return { command, called };
  }
  const arenas = ["--arena", "resilience,model_output,dialects,tool_execution"];

  it("are never called unasked, even one with the name of a scenario's tool", async () => {
    const { command, called } = withTools();
    const { seen } = await probe(arenas, command);
    expect([seen["res-02"], called()]).toEqual(["pass answered", []]);
  });

  it("are called when --tool names them", async () => {
    const { command, called } = withTools();
    await probe([...arenas, "--tool", "look"], command);
    expect(called()).toEqual(["look"]);
  });
});
