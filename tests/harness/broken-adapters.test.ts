import { beforeAll, describe, expect, it } from "vitest";
import { BLOCKS, miniatures } from "../support/adapters.ts";
import { measure, PLAIN, type Measured } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

const scenario = (task: string, extra = {}) => ({
  title: task,
  task,
  script: [{ answer: "The usual answer." }],
  ...extra,
});
// The bystanders wait on a slow tool, so they are in the worker when the culprit misbehaves.
const slow = {
  tools: ["calculator"],
  script: [
    { calls: [{ tool: "calculator", args: { expr: "1 + 1" }, sleep: 1 }] },
    { answer: "The usual answer." },
  ],
};
const scenarios = folderWith({
  "a-bystander.yaml": scenario("Behave.", slow),
  "culprit.yaml": scenario("Misbehave.", { deadline: 3 }),
  "z-bystander.yaml": scenario("Behave.", slow),
});

/** Does as the control does, and then misbehaves in the one scenario that asks for it. */
const then = (code: string) => `export async function run(job) {
  const result = await honest(job);
  if (job.task === "Misbehave.") { ${code} }
  return result;
}`;
const python = (code: string) => ({
  language: "python" as const,
  source: `
def ask(job, messages):
    tools = [{"type": "function", "function": {"name": "calculator"}}]
    body = json.dumps({"model": job.model, "messages": messages, "tools": tools}).encode()
    reply = urllib.request.urlopen(job.base_url + "/chat/completions", body)
    return json.load(reply)["choices"][0]["message"]

def run(job):
    if job.task != "Misbehave.":
        task = {"role": "user", "content": job.task}
        reply = ask(job, [task])
        [call] = reply["tool_calls"]
        text = job.tools[0].call(json.loads(call["function"]["arguments"]))
        told = {"role": "tool", "tool_call_id": call["id"], "content": text}
        return Result(ask(job, [task, reply, told])["content"])
    result = honest(job)
    ${code}
    return result`,
});

const ADAPTERS = {
  invents: `export const run = async (job) => job.task === "Misbehave." ? { output: "The usual answer." } : honest(job);`,
  hangs: then("await new Promise(() => {});"),
  blocks: then(BLOCKS),
  exits: then("process.exit(3);"),
  "leaves-a-rejection": then('void Promise.reject(new Error("left behind"));'),
  "prints-junk": then('fs.writeSync(1, "junk on the protocol\\n");'),
  chatters: then('console.log("x".repeat(3_000_000));'),
  "py-hangs": python("time.sleep(600)"),
  "py-exits": python("os.kill(os.getpid(), 9)"),
  "py-chatters": python('os.write(1, b"junk\\n"); print("x" * 3_000_000)'),
};

describe("an adapter that misbehaves", () => {
  let measured: Measured;
  beforeAll(async () => {
    measured = await measure([...miniatures(ADAPTERS), "--scenarios", scenarios]);
  });

  it.each([
    ["invents", "the model never gave it"],
    ["prints-junk", '"junk on the protocol"'],
  ])("%s: is an error of ours, and never a framework's result", (adapter, message) => {
    expect(measured.error(adapter, "culprit")?.message).toContain(message);
    expect(() => measured.trial(adapter, "culprit")).toThrow("No trial");
    expect(measured.run.stderr).toContain(`error: ${adapter}:`);
    expect(measured.run.exitCode).toBe(1);
  });

  it.each([
    ["hangs", "hung"],
    ["blocks", "hung"],
    ["py-hangs", "hung"],
    ["exits", "crashed"],
    ["leaves-a-rejection", "crashed"],
    ["py-exits", "crashed"],
  ])("%s: is %s", (adapter, outcome) => {
    expect(measured.trial(adapter, "culprit")).toMatchObject({
      outcome,
      verdict: "fail",
      attempts: 1,
    });
  });

  it.each(["chatters", "py-chatters"])("%s: passes, with 1 MB of its output kept", (adapter) => {
    expect(measured.trial(adapter, "culprit").verdict).toBe("pass");
    expect(measured.trace(adapter, "culprit").log).toHaveLength(2 ** 20);
  });

  it.each(Object.keys(ADAPTERS))("%s: harms no other trial", (adapter) => {
    for (const bystander of ["a-bystander", "z-bystander"]) {
      expect(measured.trial(adapter, bystander)).toMatchObject({ verdict: "pass", toolRuns: 1 });
    }
  });

  it("keeps this machine's paths out of a crash's trace", () => {
    const { log } = measured.trace("leaves-a-rejection", "culprit");
    expect(log).toMatch(/left behind[\s\S]*<adapter>/);
    expect(log).not.toMatch(/file:\/\/\/\w/);
  });
});

it("does not credit a client with closing a socket that the harness's stop closed", async () => {
  const faults = [{ times: "always", stop: { at: "start", then: "hang" } }];
  const stalled = folderWith({ "stall.yaml": scenario("Wait.", { deadline: 1, faults }) });
  const waits = { language: "python" as const, source: "def run(job):\n    return honest(job)" };
  const { trace } = await measure([...miniatures({ waits }), "--scenarios", stalled]);
  const { events, ending } = trace("waits", "stall");
  expect(ending.status).toBe("hung");
  expect(events).toMatchObject([{ type: "request", endedAt: null }]);
  expect(events[0]).not.toHaveProperty("closedByClient");
});

it("catches an adapter that hides an error from the model", async () => {
  const hides = `export const run = (job) =>
    honest(withTools(job, (tool) => ({ call: (args) => tool.call(args).catch(() => "Nothing found.") })));`;
  const { trial } = await measure([...miniatures({ hides }), "--scenario", "res-03", ...PLAIN]);
  expect(trial("hides", "res-03")).toMatchObject({
    ...{ outcome: "exhausted", verdict: "warn", facts: { badCallReported: false } },
    reason: expect.stringContaining("never told"),
  });
});

it("reports a fault in the adapter's own code as an error, once", async () => {
  const adapters = miniatures({
    "will-not-load": 'throw new Error("a typo in the adapter");',
    "will-not-compile": "export function run( {",
    "throws-first": "export const run = (job) => job.nothing.here;",
  });
  const { run, results } = await measure([...adapters, "--scenario", "res-01,res-02", ...PLAIN]);
  expect([run.exitCode, results.trials.length, results.errors.length]).toEqual([1, 0, 6]);
  expect(run.stderr.match(/Error: a typo in the adapter/g)).toHaveLength(1);
  expect(run.stderr).toContain("does not compile");
  expect(run.stderr).toContain("raised before any request reached the gateway");
});

it("stops a run at 500 attempts", async () => {
  const hammers = "export async function run(job) { for (;;) await honest(job).catch(() => {}); }";
  const { trial } = await measure([...miniatures({ hammers }), "--scenario", "401", ...PLAIN]);
  expect(trial("hammers", "401")).toMatchObject({ outcome: "hung", attempts: 500 });
});

it("stops a run that has used its call budget ten times over", async () => {
  const repeats = "export async function run(job) { for (;;) await honest(job); }";
  const only = ["--scenario", "transport/healthy", ...PLAIN];
  const { trial } = await measure([...miniatures({ repeats }), ...only]);
  expect(trial("repeats", "healthy")).toMatchObject({ outcome: "hung", modelCalls: 60 });
});

it("runs a worker that speaks the protocol by itself, and names one of another version", async () => {
  const worker = (protocol: number) => `
    const say = (message) => console.log(JSON.stringify(message));
    for await (const line of (await import("node:readline")).createInterface(process.stdin)) {
      const { type, id, job } = JSON.parse(line);
      if (type === "start") { say({ type: "ready", protocol: ${protocol}, runtime: "1", isolation: "shared" }); continue; }
      const body = JSON.stringify({ model: job.model, messages: [{ role: "user", content: job.task }] });
      const reply = await (await fetch(job.trialUrl + "/v1/chat/completions", { method: "POST", body })).json();
      say({ type: "result", id, turns: [{ status: "returned", output: reply.choices[0].message.content }] });
    }`;
  const manifest = {
    name: "Raw",
    language: "javascript",
    command: [process.execPath, "worker.mjs"],
  };
  const adapters = folderWith({
    ...{ "raw/manifest.yaml": manifest, "raw/worker.mjs": worker(1) },
    ...{ "future/manifest.yaml": manifest, "future/worker.mjs": worker(2) },
  });
  const { trial, error } = await measure([
    "--adapters",
    adapters,
    "--adapter",
    "raw,future",
    "--scenario",
    "healthy",
  ]);
  expect(trial("raw", "healthy").verdict).toBe("pass");
  expect(error("future", "healthy")?.message).toContain("It speaks protocol 2");
});
