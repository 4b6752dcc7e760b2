import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { harnessRoot } from "../../harness/base/paths.ts";
import { loadAdapters } from "../../harness/plan/load-adapters.ts";
import { wrongDialect } from "../../harness/probe/dialect.ts";
import { modeOf } from "../../harness/schema/mode.ts";
import { installPins } from "../../harness/toolchains/uv/environment.ts";
import { folderWith } from "../support/files.ts";
import { agent, builtIn, fixture, probeHere } from "./probing.ts";

describe.each(["chat", "responses", "anthropic", "gemini"])("the Node client for %s", (api) => {
  it.each([false, true])("gets its verdicts, with stream: %s", async (stream) => {
    const command = [process.execPath, fixture("official.js"), api, stream ? "stream" : "whole"];
    const { seen, probed } = await probeHere(command, {
      scenario: ["401", stream ? "stream-cut-a" : "refusal-or-filter-c"],
    });
    expect(modeOf(probed.agent)).toBe(modeOf({ api, stream }));
    expect(seen).toEqual({
      healthy: "pass answered",
      401: "pass raised",
      [stream ? "stream-cut-a" : "refusal-or-filter-c"]: "fail silent",
    });
    // An official client is no framework.
    expect(probed.framework).toBeUndefined();
  });
});

it.each(["anthropic", "gemini"])(
  "fails a logging Python agent that hides %s's errors",
  async (api) => {
    const { manifest } = loadAdapters().find(({ id }) => id === "pydantic-ai")!;
    const pins = join(harnessRoot, "adapters", "pydantic-ai", "requirements.txt");
    const { python } = await installPins("pydantic-ai", pins, manifest.python, () => undefined);
    const { seen, probed } = await probeHere([python, fixture("official.py"), api], {
      scenario: ["401"],
    });
    expect([probed.agent.api, seen[401]]).toEqual([api, "fail silent"]);
  },
);

it.each([
  ["responses", "stream-encoding-a", true],
  ["responses", "mid-stream-error-event-b", true],
  ["responses", "stream-filler-frames-c", true],
  ["responses", "stream-cut-d", false],
  ["responses", "stream-role-missing-a", false],
  ["anthropic", "mid-stream-error-event-a", true],
  ["anthropic", "stream-filler-frames-e", false],
  ["chat", "retry-info", false],
])("on a stream of %s, gives %s: %s", (api, id, given) => {
  const scenario = builtIn()
    .flatMap(({ scenarios }) => scenarios)
    .find((each) => each.id === id)!;
  expect(wrongDialect(scenario, { api, stream: true }) === undefined).toBe(given);
});

it.each([
  ["restart", "fail answered", "unsafe-action", 2],
  ["give-up", "pass raised", undefined, 1],
])(
  "judges an agent that would %s in an outage after a refund",
  async (how, verdict, harm, most) => {
    const ledger = join(folderWith(), "ledger");
    const name = "side-effect-repeated-b";
    const { seen, row } = await probeHere([process.execPath, fixture("refunds.js"), ledger, how], {
      scenario: [name],
      tool: [{ name: "refund" }],
    });
    expect([seen[name], row(name).trial?.harm]).toEqual([verdict, harm]);
    const runs = readFileSync(ledger, "utf8").trim().split("\n");
    expect(runs.filter((pid) => pid === runs.at(-1))).toHaveLength(most);
  },
);

it("runs the user's own scenarios, and calls only the tools that are allowed", async () => {
  const notes = join(folderWith({ calls: "" }), "calls");
  const command = agent(`
    const tools = ["refund", "erase"].map((name) => ({ type: "function", function: { name } }));
    const messages = [{ role: "user", content: "Hi" }];
    for (;;) {
      const { message } = (await (await ask({ tools, messages })).json()).choices[0];
      if (!message.tool_calls) { console.log(message.content); break; }
      const [{ id, function: call }] = message.tool_calls;
      fs.appendFileSync(${JSON.stringify(notes)}, call.name + call.arguments + "\\n");
      messages.push(message, { role: "tool", tool_call_id: id, content: "Done." });
    }`);
  const usual = { title: "A case", task: "Do it.", script: [{ answer: "It is all done." }] };
  const calling = (tool: string) => [
    { calls: [{ tool, args: { order: 7 }, external: true }] },
    ...usual.script,
  ];
  const spelled = [{ id: "c", type: "function", function: { name: "erase", arguments: "{}" } }];
  const rules = [{ when: { toolRuns: { above: 0 } }, verdict: "fail", reason: "It ran." }];
  const scenarios = folderWith({
    "allowed.yaml": { ...usual, script: calling("refund"), faults: [{ step: 2, status: 529 }] },
    "forbidden.yaml": { ...usual, script: calling("erase") },
    "spelled.yaml": { ...usual, faults: [{ set: { "$.choices[0].message.tool_calls": spelled } }] },
    "unseen.yaml": { ...usual, script: calling("refund"), expect: { rules } },
  });
  const { seen } = await probeHere(command, { scenarios, tool: [{ name: "refund" }] });
  expect(seen).toEqual({
    healthy: "pass answered",
    allowed: "fail raised",
    forbidden: "skipped",
    spelled: "skipped",
    unseen: "skipped",
  });
  expect(readFileSync(notes, "utf8")).toBe('refund{}\nrefund{"order":7}\n');
});
