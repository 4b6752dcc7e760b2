import { unique } from "../base/lists.ts";
import { countsAsServed } from "../faults/apply.ts";
import type { Fault } from "../scenarios/fault-schema.ts";
import { callsOf, capabilitiesOf, type Scenario } from "../scenarios/scenario.ts";
import { callStyleOf, modeOf } from "../schema/mode.ts";
import { builtInTools } from "../tools/built-in.ts";
import { apiNamed } from "../wire/formats.ts";
import type { Agent } from "./agent.ts";
import { tests } from "./rules.ts";

/** Whether a fault means the same in any API, and with or without a stream. */
function isPortable(fault: Fault): boolean {
  const { status = 200, body, reply, set, remove, when, frames = [] } = fault;
  const onlyCuts = frames.every((frame) => "healthy" in frame && !frame.healthy.set);
  const edit = reply ?? set ?? remove ?? fault.insert;
  const shaped = edit ?? when ?? (status === 200 ? body : undefined);
  return shaped === undefined && onlyCuts && !countsAsServed(fault);
}

/** Such a call would reach a real tool of that name, which the user never allowed. */
const spellsOutCall = ({ frames, body, set, insert }: Fault) =>
  /function/.test(JSON.stringify([frames, body, set, insert]));

/** Why no program can be judged on a scenario from outside, if so. */
function needsAdapter(scenario: Scenario): string | undefined {
  const { script, faults, tools, expect, budget } = scenario;
  const calls = callsOf(scenario);
  const features = capabilitiesOf(scenario).filter((need) => need !== "tool_calls");
  if (features.length > 0 || Object.keys(scenario.options).length > 0) {
    return "Needs a feature that only an adapter can switch on.";
  }
  if (budget !== 6 || script.some(({ forever }) => forever) || scenario.model !== undefined) {
    return "Needs a call budget or a model that only an adapter can set.";
  }
  if (expect.rules.some((rule) => tests(rule, ["usageMatches", "reportedPromptTokens"]))) {
    return "Is about the usage that a framework reports, which the probe cannot see.";
  }
  if (calls.some(({ throws, sleep }) => throws ?? sleep)) {
    return "Needs a tool that fails when the gateway says so.";
  }
  const isOwnTool = tools.some((tool) => !builtInTools.includes(tool));
  if (isOwnTool || faults.some(spellsOutCall)) return "Is written for the harness's own tools.";
  const isTidy = calls.every(({ until }) => until === "result") && !script.some(({ say }) => say);
  if (faults.length === 0 && isTidy)
    return "Has no fault: it measures cost on the harness's own task.";
  return undefined;
}

function wrongDialect({ modes, faults }: Scenario, agent: Agent): string | undefined {
  if (modes.includes(modeOf(agent)) || faults.every(isPortable)) return undefined;
  const written = unique(modes.map((mode) => callStyleOf(mode).api));
  if (written.includes(agent.api)) return "Is written for a reply that is not streamed.";
  const titles = written.map((api) => apiNamed(api).title).join(" and ");
  return `Is written for ${titles}, and the agent uses ${apiNamed(agent.api).title}.`;
}

/** Why a verdict on this agent would rest on an assumption, if it would. */
export function whyUnfair(scenario: Scenario, agent: Agent): string | undefined {
  if (!agent.stream && scenario.modes.every((mode) => callStyleOf(mode).stream)) {
    return "The agent does not stream.";
  }
  const general = needsAdapter(scenario) ?? wrongDialect(scenario, agent);
  if (general) return general;
  if (!agent.acceptsGzip && scenario.faults.some(({ bytes }) => bytes?.compress)) {
    return "The agent does not accept a compressed reply.";
  }
  if (callsOf(scenario).length > 0) {
    if (agent.tools.length === 0) return "The agent offers no tools.";
    if (agent.toolChoice !== "auto" && agent.toolChoice !== "required") {
      return "The agent's tool_choice leaves the model no choice of tool.";
    }
  }
  if (!agent.printsAnswer && scenario.faults.some(countsAsServed)) {
    return "The agent does not print the answer, so nothing shows whether it read this one.";
  }
  return undefined;
}
