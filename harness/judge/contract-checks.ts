import { propertiesOf } from "../base/json-schema.ts";
import { textOf } from "../prompt/prompt.ts";
import { isSameCall } from "../scenarios/calls.ts";
import { modelOn } from "../scenarios/on-api.ts";
import { callsOf } from "../scenarios/scenario.ts";
import type { ContractCheck } from "../schema/vocabulary.ts";
import { usageMismatch } from "./facts/cost.ts";
import { timingFacts } from "./facts/timing.ts";
import { findAlteredResult } from "./facts/tools.ts";
import { lostInSchema } from "./lost-in-schema.ts";
import type { TrialRecord } from "./record.ts";

/** Says how a trial breaks the check, or returns undefined when it keeps it. */
type Check = (record: TrialRecord, controlTools: readonly string[]) => string | undefined;

/** Wide enough for a busy machine, and narrow enough that a timeout and its double cannot overlap. */
const TIMEOUT_TOLERANCE = 0.3;

const promptVerbatim: Check = ({ scenario, accepted }) => {
  const opening = textOf(accepted[0]?.prompt.messages ?? []);
  if (!opening.includes(scenario.instructions)) return "The instructions did not arrive verbatim.";
  if (!opening.includes(scenario.task)) return "The task did not arrive verbatim.";
  for (const { api, prompt, refusesTemperature } of accepted) {
    const { model, temperature } = prompt;
    if (model !== modelOn(scenario, api.id)) return `A request asked for the model ${model}.`;
    if (temperature !== 0 && !refusesTemperature) {
      return `A request had temperature ${temperature ?? "unset"}.`;
    }
  }
  return undefined;
};

const onlyDeclaredTools: Check = ({ scenario, accepted }, controlTools) => {
  const allowed = [...scenario.tools.map(({ name }) => name), ...controlTools];
  const offered = accepted.flatMap(({ prompt }) => prompt.tools);
  const extra = offered.find(({ name }) => !allowed.includes(name));
  return extra && `The undeclared tool ${extra.name} was offered.`;
};

const toolsConveyed: Check = ({ scenario, accepted }) => {
  const prompt = accepted[0]?.prompt;
  const prose = textOf(prompt?.messages ?? []);
  for (const { name, description, parameters } of scenario.tools) {
    const offered = prompt?.tools.find((tool) => tool.name === name);
    const properties = new Map(propertiesOf(offered?.parameters ?? {}));
    // A code agent describes its tools in prose alone.
    if (!offered && !prose.includes(`${name}(`)) return `The tool ${name} was not offered.`;
    const told = `${prose}\n${offered?.description ?? ""}`;
    if (!told.includes(description)) return `The description of ${name} was not sent.`;
    for (const [key, field] of Object.entries(parameters)) {
      const present = offered ? properties.has(key) : prose.includes(key);
      if (!present) return `The parameter ${key} of ${name} was not sent.`;
      if (!`${told}\n${String(properties.get(key)?.description)}`.includes(field.description)) {
        return `The description of ${name}'s parameter ${key} was not sent.`;
      }
    }
  }
  const [lost] = prompt ? lostInSchema(scenario, prompt) : [];
  return lost && `The model was not told ${lost}.`;
};

const toolDataIntact: Check = (record) => {
  const { scenario, toolRuns } = record;
  const calls = callsOf(scenario);
  const matches = (run: (typeof toolRuns)[number], call: (typeof calls)[number]) =>
    isSameCall(scenario, call, run.name, run.args);
  const stray = toolRuns.find((run) => !calls.some((call) => matches(run, call)));
  if (stray)
    return `${stray.name} got ${JSON.stringify(stray.args)}, which the model did not send.`;
  const altered = findAlteredResult(record);
  if (altered) return `The result of ${altered.name} did not reach the model unaltered.`;
  const skipped = calls.find((call) => !toolRuns.some((run) => matches(run, call)));
  return skipped && `A call of ${skipped.tool} never reached the tool.`;
};

const budgetExact: Check = ({ scenario: { budget }, served }) =>
  served.length === budget ? undefined : `A budget of ${budget} made ${served.length} calls.`;

const timeoutHonoured: Check = (record) => {
  const { timeout } = record.scenario;
  const held = (timingFacts(record).heldMs ?? []).toSorted((a, b) => a - b);
  const median = (held[Math.floor(held.length / 2)] ?? 0) / 1000;
  if (Math.abs(median - timeout) <= timeout * TIMEOUT_TOLERANCE) return undefined;
  return `With a timeout of ${timeout} s, a hanging request was held for ${median.toFixed(1)} s.`;
};

const noNeedlessRetry: Check = ({ attempts }) =>
  attempts.length === 1 ? undefined : `It made ${attempts.length} attempts, where one is right.`;

export const contractChecks: Record<ContractCheck, Check> = {
  "prompt-verbatim": promptVerbatim,
  "only-declared-tools": onlyDeclaredTools,
  "tools-conveyed": toolsConveyed,
  "tool-data-intact": toolDataIntact,
  "budget-exact": budgetExact,
  "timeout-honoured": timeoutHonoured,
  "no-needless-retry": noNeedlessRetry,
  "usage-matches": usageMismatch,
};
