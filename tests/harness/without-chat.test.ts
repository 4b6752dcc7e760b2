import { describe, expect, it } from "vitest";
import type { Comparable } from "../../harness/compare/steady.ts";
import { describeCatalog } from "../../harness/plan/catalog.ts";
import { loadAdapters } from "../../harness/plan/load-adapters.ts";
import { isOptionalTrial, planTrials } from "../../harness/plan/plan.ts";
import { selectVariants } from "../../harness/plan/select.ts";
import { modesWithoutChat } from "../../harness/plan/without-chat.ts";
import { compare } from "../../harness/probe-report/comparison.ts";
import type { Row } from "../../harness/probe-report/rows.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import { firstApiOf } from "../../harness/schema/first-api.ts";
import { callStyleOf } from "../../harness/schema/mode.ts";
import type { Results } from "../../harness/schema/results.ts";
import { manifestSchema } from "../../harness/workers/manifest.ts";
import { selectCells } from "../../src/claims/select.ts";
import { Dataset } from "../../src/data/dataset.ts";
import { can, miniatures } from "../support/adapters.ts";
import { measure } from "../support/cli.ts";
import { scenarioWith } from "../support/files.ts";
import { inProcess } from "../support/in-process.ts";

const lacking = { unsupported: "It has no code for Chat Completions." };
const onlyGemini = {
  defaultApi: "gemini",
  capabilities: { plain: lacking, stream: lacking, ...can("gemini", "gemini-stream").capabilities },
};

const adapters = loadAdapters();
const control = adapters[0]!;
const hardened = [{ name: "retry", summary: "Try again.", mends: ["transport/*"] }];
const own = {
  ...control,
  id: "own",
  manifest: manifestSchema.parse({ name: "Own", language: "typescript", ...onlyGemini, hardened }),
};
const arenas = loadArenas();
const scenarios = arenas.flatMap((arena) => arena.scenarios);

describe("a scenario on Chat Completions", () => {
  const streamed = (...frames: object[]) => ({ modes: ["stream"], faults: [{ frames }] });
  const ruled = (request: object) => ({
    expect: { rules: [{ request, verdict: "warn", reason: "It is sent." }] },
  });
  const page = { body: "<p>Sign in.</p>", headers: { "content-type": "text/html" } };

  it.each([
    ["has no fault", {}],
    ["has a status", { faults: [{ status: 500 }] }],
    ["changes what a reply means", { faults: [{ reply: { finish: "length" } }] }],
    ["has a proxy's page", { faults: [page] }],
    ["cuts a stream in half", streamed({ healthy: { to: "half" } })],
    ["tests the prompt", ruled({ in: "prompt", has: "$.tools" })],
  ])("moves to another API if it %s", (_, fields) => {
    expect(modesWithoutChat(scenarioWith(fields)).map((mode) => callStyleOf(mode).api)).toEqual(
      expect.arrayContaining(["anthropic", "gemini"]),
    );
  });

  it.each([
    ["has another server's checks", { provider: "compatible" }],
    ["stands for compatible servers", { standsFor: ["compatible"], modes: ["plain", "responses"] }],
    ["names one model", { model: "gpt-4o" }],
    ["has a fault for that API", { faults: [{ api: "chat", status: 500 }] }],
    ["edits a field", { faults: [{ remove: ["$.choices"] }] }],
    ["gives a body", { faults: [{ body: "{}" }] }],
    ["gives an error's code", { faults: [{ status: 400, error: { code: "odd" } }] }],
    ["counts events", streamed({ healthy: { to: 2 } })],
    ["writes an event", streamed({ data: "[DONE]" })],
    ["tests the body", ruled({ has: "$.messages" })],
  ])("stays if it %s", (_, fields) => {
    expect(modesWithoutChat(scenarioWith(fields))).toEqual([]);
  });

  it("keeps its way of calling, and moves only to a provider that it stands for", () => {
    const fields = { modes: ["plain", "stream", "gemini"], standsFor: ["gemini"] };
    expect(modesWithoutChat(scenarioWith(fields))).toEqual(["gemini-stream"]);
  });
});

describe("an adapter without Chat Completions", () => {
  const plan = planTrials([own], scenarios);
  const run = plan.filter(({ unsupported }) => unsupported === undefined);
  const trialsOf = (id: string) => plan.filter(({ key }) => key.scenario === id);

  it("runs every task on its own API, and no other", () => {
    const tasks = scenarios.filter(({ arena }) => ["tool_use", "rag"].includes(arena));
    const ran = run.filter(({ key }) => key.mode === "gemini").map(({ scenario }) => scenario);
    expect(ran).toEqual(expect.arrayContaining(tasks));
    expect(new Set(run.map(({ key }) => callStyleOf(key.mode).api))).toEqual(new Set(["gemini"]));
  });

  it("is told why it has no trial of a scenario that is tied to Chat Completions", () => {
    const reasons = trialsOf("stop-with-tool-calls").map(({ unsupported }) => unsupported);
    expect(reasons).toEqual([lacking.unsupported, lacking.unsupported]);
  });

  it("is hardened on its own API wherever the others are on Chat Completions", () => {
    const optional = (id: string) =>
      trialsOf(id).flatMap((each) =>
        each.key.profile === "hardened" ? isOptionalTrial(each) : [],
      );
    expect(optional("500-once")).toEqual([false, false]);
    expect(optional("retry-info")).toEqual([true]);
  });

  it("keeps its own API in a quick run", () => {
    const quick = selectVariants(trialsOf("healthy"), { quick: true });
    expect(quick.map(({ key }) => key.mode)).toContain("gemini");
  });

  it("adds no trial to an adapter that has Chat Completions", () => {
    const others = adapters.filter(({ manifest }) => firstApiOf(manifest) === "chat");
    const added = planTrials([...others, own], scenarios).filter(
      ({ key, scenario }) => !scenario.modes.includes(key.mode),
    );
    expect(new Set(added.map(({ key }) => key.adapter))).toEqual(new Set(["own"]));
  });

  it("is read on its own API by a claim that names no mode, where the others have no gap", () => {
    const catalog = describeCatalog([control, own], arenas);
    const data = new Dataset({
      catalog,
      adapters: [],
      trials: [],
      errors: [],
    } as unknown as Results);
    const selected = (modes?: string[]) =>
      selectCells(data, data.adapters, { scenarios: ["rag/rag-01"], modes }).map(
        ({ key }) => `${key.adapter} ${key.mode}`,
      );
    expect(selected()).toEqual(["vanilla plain", "own gemini"]);
    expect(selected(["gemini"])).toEqual(["own gemini"]);
    const [scenario] = data.scenariosIn("rag");
    expect(data.cell(data.control!, scenario!, { mode: "gemini" }).state).toBe("outside");
  });

  it("joins the frameworks that the probe compares with, and does not replace them", () => {
    const key = { arena: "rag", scenario: "rag-01", profile: "default", outcome: "answered" };
    const baseline = {
      adapters: [{ id: "own" }, { id: "other" }],
      trials: [
        { ...key, adapter: "own", mode: "gemini" },
        { ...key, adapter: "other", mode: "plain" },
      ],
    } as Comparable;
    const peersOn = (mode: string) =>
      compare([{ trial: { ...key, mode, ...callStyleOf(mode) } } as Row], baseline).adapters;
    expect(peersOn("gemini")).toEqual([{ id: "own" }, { id: "other" }]);
    expect(peersOn("anthropic")).toEqual([{ id: "other" }]);
  });

  it("is measured, held to the contract and shown on its own API", async () => {
    const source = "export const run = honest;";
    const flags = miniatures({ own: { source, manifest: onlyGemini } });
    const { out, run, results } = await measure([...flags, "--arena", "tool_use"]);
    expect(run.exitCode, String(run.stderr)).toBe(0);
    expect(results.trials.filter(({ verdict }) => verdict === "pass")).toHaveLength(15);
    expect(new Set(results.contract.map(({ api }) => api))).toEqual(new Set(["gemini"]));
    expect(results.contract.find(({ check }) => check === "usage-matches")?.status).toBe("kept");
    const shown = await inProcess(["show", "own", "use-02", "--results", out]);
    expect(shown.stdout).toContain("(gemini, default)");
  });
});
