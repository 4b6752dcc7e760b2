import type { Path, Problem } from "../input/explain-issue.ts";
import { suggest } from "../input/suggest.ts";
import { reads } from "../prompt/reading.ts";
import { builtInTools } from "../tools/built-in.ts";
import { runTool, type Tool } from "../tools/definition.ts";
import { faultProblems } from "./fault-checks.ts";
import { mcpProblems } from "./mcp-checks.ts";
import { ruleProblems } from "./rule-checks.ts";
import type { ScenarioData } from "./scenario-schema.ts";
import { argsOf, callsOf, capabilitiesOf, entriesOf, interrupts } from "./scenario.ts";
import type { Call, Script } from "./script-schema.ts";
import { taskProblems } from "./task-checks.ts";

function* unknown(path: Path, kind: string, name: string, known: string[]): Generator<Problem> {
  if (!known.includes(name)) {
    yield { path, message: `unknown ${kind} ${JSON.stringify(name)}. ${suggest(name, known)}` };
  }
}

/** A call that waits for a result must be one that can give a result. */
function* callProblems(call: Call, path: Path, tools: Tool[]): Generator<Problem> {
  if (call.until !== "result" || call.external) return;
  const cure = 'If it is meant to fail, add "until: feedback".';
  const tool = tools.find(({ name }) => name === call.tool);
  if (!tool) {
    const near = suggest(
      call.tool,
      tools.map(({ name }) => name),
    );
    yield { path, message: `${JSON.stringify(call.tool)} is not among the tools. ${near} ${cure}` };
    return;
  }
  const { ok, result } = runTool(tool, argsOf(call));
  if (!ok) yield { path, message: `${call.tool} refuses this call. ${result} ${cure}` };
  if (call.throws !== undefined || call.decision === "deny") {
    yield { path, message: `this call of ${call.tool} never gives a result. ${cure}` };
  }
}

function* scriptProblems(script: Script, path: Path, tools: Tool[], roles: string[]) {
  for (const [index, step] of script.entries()) {
    for (const [place, call] of (step.calls ?? []).entries()) {
      yield* callProblems(call, [...path, index, "calls", place], tools);
    }
    for (const name of [step.delegate?.to ?? [], step.delegate?.also ?? []].flat()) {
      yield* unknown([...path, index], "role", name, roles);
    }
  }
}

function* toolProblems(data: ScenarioData, tools: Tool[]): Generator<Problem> {
  const builtIn = builtInTools.map(({ name }) => name);
  for (const [index, tool] of data.tools.entries()) {
    if (typeof tool === "string") yield* unknown(["tools", index], "tool", tool, builtIn);
  }
  const names = tools.map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) yield { path: ["tools"], message: `the tool "${twice}" is listed twice. Remove one.` };
  for (const name of Object.keys(data.policy ?? {})) {
    yield* unknown(["policy", name], "tool", name, names);
  }
}

function* liveProblems(data: ScenarioData): Generator<Problem> {
  if (!data.live) return;
  const scripted = capabilitiesOf(data).filter((need) => need !== "structured");
  const [obstacle] = [...(data.faults.length > 0 ? ["faults"] : []), ...scripted];
  if (obstacle) {
    yield { path: ["live"], message: `a live run has no ${obstacle}. Remove one of the two.` };
  }
  if (Boolean(data.live.fields) !== Boolean(data.output)) {
    yield { path: ["live"], message: '"live.fields" and "output" go together. Give both or none.' };
  }
  for (const name of Object.keys(data.live.fields ?? {})) {
    yield* unknown(["live", "fields", name], "field", name, Object.keys(data.output?.fields ?? {}));
  }
}

/** What the schema cannot see: names that point nowhere, and parts that cannot work together. */
export function* crossCheck(
  data: ScenarioData,
  tools: Tool[],
  anyMode: boolean,
): Generator<Problem> {
  yield* toolProblems(data, tools);
  yield* liveProblems(data);
  yield* mcpProblems(data.mcp, tools);

  const roles = data.team?.roles ?? [];
  const names = roles.map(({ name }) => name);
  yield* scriptProblems(data.script, ["script"], tools, names);
  yield* scriptProblems(data.followUp?.script ?? [], ["followUp", "script"], tools, names);
  for (const name of data.team?.lead.delegates ?? []) {
    yield* unknown(["team", "lead", "delegates"], "role", name, names);
  }
  for (const [index, role] of roles.entries()) {
    const path = ["team", "roles", index];
    // Only later roles, so that an adapter can build the team from the last role to the first.
    const later = names.slice(index + 1);
    for (const name of role.delegates) yield* unknown(path, "later role", name, later);
    yield* scriptProblems(role.script ?? [], [...path, "script"], [], later);
  }

  yield* taskProblems(data);
  yield* faultProblems(data, anyMode ? undefined : data.modes);
  yield* ruleProblems(data.expect.rules);
  if (data.followUp && reads(`${data.instructions}\n${data.task}`, data.followUp.task)) {
    const message = "the first turn already holds these words, so the model would skip it.";
    yield { path: ["followUp", "task"], message: `${message} Reword the follow-up.` };
  }
  if (data.killAtPause && !callsOf(data).some((call) => call.decision)) {
    yield { path: ["killAtPause"], message: 'nothing pauses. Give a call a "decision".' };
  }
  if (interrupts(data, "kill") && !data.followUp) {
    yield { path: [], message: 'nothing follows the kill. Add a "followUp".' };
  }
  const needs = entriesOf(data);
  if (needs.length > 1) {
    yield { path: [], message: `it uses ${needs.join(" and ")} together. Split it in two.` };
  }
}
