import { countsAsServed } from "../faults/apply.ts";
import type { Rule } from "../scenarios/expect-schema.ts";
import type { Fault } from "../scenarios/fault-schema.ts";
import { callsOf, capabilitiesOf, type Scenario } from "../scenarios/scenario.ts";
import { callStyleOf } from "../schema/mode.ts";
import { builtInTools } from "../tools/built-in.ts";
import type { Agent } from "./agent.ts";
import { wrongDialect } from "./dialect.ts";
import { whyNoMcp } from "./mcp.ts";
import { isOutage } from "./outage.ts";
import { needsBudget, REPEAT_FACTS, tests, untestableIn } from "./rules.ts";

/** Such a call would reach a real tool of that name, which the user never allowed. */
const spellsOutCall = ({ frames, body, set, insert }: Fault) =>
  /function|tool_use/.test(JSON.stringify([frames, body, set, insert]));

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** A real tool that the user has not allowed, and that the model's own words would name. */
function forbiddenTool({ faults }: Scenario, { tools, allowed }: Agent): string | undefined {
  const sent = faults.flatMap(({ frames, status = 200, body, set, insert, reply }) =>
    textsIn([frames, set, insert, reply?.text, status === 200 && body]),
  );
  // In prose, a tool's name is an ordinary word.
  const words = new Set(
    sent.flatMap((text) => (/^\S+$|[{(]/.test(text) && text.match(/[\w-]+/g)) || []),
  );
  return tools
    .map(({ name }) => name)
    .find((name) => words.has(name) && !allowed.some((tool) => tool.name === name));
}

/** A user's own rule is never left out, or their scenario would pass without having been tested. */
function unseenByProbe(scenario: Scenario): string | undefined {
  const { origin, expect } = scenario;
  if (!origin.userDefined) return undefined;
  const isAboutRepeat = ({ when: { toolRuns, repeatedToolRuns } }: Rule) =>
    (typeof toolRuns === "object" && (toolRuns.above ?? 0) > 0) ||
    (typeof repeatedToolRuns === "object" && repeatedToolRuns.above !== undefined);
  const fact = untestableIn(scenario).find((name) =>
    expect.rules.some(
      (rule) => tests(rule, [name]) && !(REPEAT_FACTS.includes(name) && isAboutRepeat(rule)),
    ),
  );
  return fact && `A rule tests ${fact}, which cannot be seen from outside the agent.`;
}

/** Why no program can be judged on a scenario from outside, if so. */
function needsAdapter(scenario: Scenario): string | undefined {
  const { script, faults, tools, expect } = scenario;
  const calls = callsOf(scenario);
  const features = capabilitiesOf(scenario).filter(
    (need) => need !== "tool_calls" && need !== "mcp",
  );
  if (features.length > 0 || Object.keys(scenario.options).length > 0) {
    return "Needs a feature that only an adapter can switch on.";
  }
  if (
    needsBudget(scenario) ||
    script.some(({ forever }) => forever) ||
    scenario.model !== undefined
  ) {
    return "Needs a call budget or a model that only an adapter can set.";
  }
  if (expect.rules.some((rule) => tests(rule, ["usageMatches", "reportedPromptTokens"]))) {
    return "Is about the usage that a framework reports, which the probe cannot see.";
  }
  if (scenario.mcp) return undefined;
  if (calls.some(({ throws, sleep }) => throws ?? sleep)) {
    return "Needs a tool that fails when the gateway says so.";
  }
  if (scenario.origin.userDefined) return undefined;
  const isOwnTool = tools.some((tool) => !builtInTools.includes(tool)) && !isOutage(scenario);
  if (isOwnTool || faults.some(spellsOutCall)) return "Is written for the harness's own tools.";
  const isTidy = calls.every(({ until }) => until === "result") && !script.some(({ say }) => say);
  if (faults.length === 0 && isTidy)
    return "Has no fault: it measures cost on the harness's own task.";
  return undefined;
}

/** Why a verdict on this agent would rest on an assumption, if it would. */
export function whyUnfair(scenario: Scenario, agent: Agent): string | undefined {
  if (!agent.stream && scenario.modes.every((mode) => callStyleOf(mode).stream)) {
    return "The agent does not stream.";
  }
  const dialect = wrongDialect(scenario, agent);
  // A call that is spelled out is in one API's fields, whichever tool it names.
  if (dialect && scenario.faults.some(spellsOutCall)) return dialect;
  const general =
    whyNoMcp(scenario, agent) ?? needsAdapter(scenario) ?? dialect ?? unseenByProbe(scenario);
  if (general) return general;
  const forbidden = forbiddenTool(scenario, agent);
  if (forbidden) return `Its reply names the real tool ${forbidden}, which --tool does not allow.`;
  if (!agent.acceptsGzip && scenario.faults.some(({ bytes }) => bytes?.compress)) {
    return "The agent does not accept a compressed reply.";
  }
  if (callsOf(scenario).length > 0) {
    if (agent.tools.length === 0) return "The agent offers no tools.";
    if (agent.repeatsItself && scenario.expect.rules.some((rule) => tests(rule, REPEAT_FACTS))) {
      return "The agent sends its main request more than once, so a repeated call shows nothing.";
    }
    if (agent.toolChoice !== "auto" && agent.toolChoice !== "required") {
      return "The agent's tool_choice leaves the model no choice of tool.";
    }
  }
  if (!agent.printsAnswer && scenario.faults.some(countsAsServed)) {
    return "The agent does not print the answer, so nothing shows whether it read this one.";
  }
  return undefined;
}
