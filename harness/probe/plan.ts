import { isNamed, selectScenarios } from "../plan/select.ts";
import type { Arena } from "../scenarios/load-arenas.ts";
import { needsTextArguments } from "../scenarios/on-api.ts";
import { scenarioId, type Scenario } from "../scenarios/scenario.ts";
import { modeOf, type CallStyle } from "../schema/mode.ts";
import type { TrialKey } from "../schema/vocabulary.ts";
import { adaptScenario, Unfit } from "./adapt-scenario.ts";
import type { Agent } from "./agent.ts";
import { isOwnStream } from "./dialect.ts";
import { whyUnfair } from "./fairness.ts";
import type { ProbeOptions } from "./options.ts";
import { isOutage } from "./outage.ts";
import { withoutRules } from "./rules.ts";

export const PROBE_ID = "probe";
export const CONTROL = "transport/healthy";

const DEFAULT_ARENAS = ["transport", "streaming"];
/** A call of an unknown tool, and an outage after a tool has acted. */
const DEFAULT_CASES = ["resilience/res-02", "tool_execution/side-effect-repeated-b"];

/** How long a run is watched by default, beyond the waits that the provider asks for. */
const SHORT_WAIT_SECONDS = 30;
/** A repeated action shows only after the client has used up its retries. */
const OUTAGE_WAIT_SECONDS = 150;

export interface ProbeTrial {
  key: TrialKey;
  scenario: Scenario;
  /** Why it is not run, if it is not. */
  skipped?: string;
  /** Set when outlasting the deadline proves nothing: how to find out. */
  ifStopped?: string;
}

export function keyOf({ arena, id }: Scenario, style: CallStyle): TrialKey {
  return { adapter: PROBE_ID, arena, scenario: id, mode: modeOf(style), profile: "default" };
}

/** The scenarios that the flags ask for, apart from the control, which always runs. */
export function chooseScenarios(
  arenas: Arena[],
  { arena, scenario, target }: ProbeOptions,
): Scenario[] {
  const isDefault = (each: Scenario) =>
    DEFAULT_ARENAS.includes(each.arena) ||
    DEFAULT_CASES.includes(scenarioId(each)) ||
    isOwnStream(each) ||
    Boolean(each.mcp && target.takesMcp) ||
    each.origin.userDefined;
  return selectScenarios(arenas, { arena, scenario }).filter(
    (each) => scenarioId(each) !== CONTROL && (Boolean(arena ?? scenario) || isDefault(each)),
  );
}

/** Of the default scenarios, those of one API alone are only for an agent on that API. */
export function isWanted(each: Scenario, agent: Agent, { arena, scenario }: ProbeOptions): boolean {
  const named = Boolean(arena ?? scenario) || each.origin.userDefined;
  return named || !isOwnStream(each) || each.arena === agent.api;
}

/** An agent is never late for having waited as long as it was told to. */
function askedWaits({ faults }: Scenario): number {
  return faults.reduce((total, { headers, times, lasts = 0 }) => {
    const seconds = Number(/\d+/.exec(String(headers?.["retry-after"]))?.[0] ?? 0);
    return total + lasts + (times === "always" ? 0 : times * seconds);
  }, 0);
}

function withDeadline(scenario: Scenario, agent: Agent, options: ProbeOptions) {
  const stalls = scenario.faults.some(({ stop }) => stop?.then === "hang");
  const ownTimeout = stalls && !options.target.takesTimeout;
  const named = options.scenario?.some((name) => isNamed(scenario, name));
  if (ownTimeout && !named && options.deadline === undefined) {
    throw new Unfit(
      "Only the agent's own timeout ends this wait. Pass it {timeout}, or say how long is too long with --deadline.",
    );
  }
  const short =
    (isOutage(scenario) ? OUTAGE_WAIT_SECONDS : SHORT_WAIT_SECONDS) + askedWaits(scenario);
  const chosen = options.deadline && options.deadline + askedWaits(scenario);
  const waitsInFull = options.patient || (!ownTimeout && (stalls || scenario.deadline <= short));
  const deadline = (chosen ?? (waitsInFull ? scenario.deadline : short)) + agent.workSeconds;

  // Those rules quote the scenario's own timeout and deadline.
  const asOnSite = chosen === undefined && waitsInFull && !ownTimeout;
  const fair = asOnSite
    ? scenario
    : withoutRules(scenario, ({ when }) => when.outcome === "hung" && !when.attempts);
  const cure = ownTimeout
    ? "Its own timeout may be longer. Say how long is too long with --deadline."
    : `The site waits ${scenario.deadline} s, and so does --patient.`;
  const decisive = asOnSite || chosen !== undefined;
  return { scenario: { ...fair, deadline }, ...(!decisive && { ifStopped: cure }) };
}

export function planTrial(original: Scenario, agent: Agent, options: ProbeOptions): ProbeTrial {
  const key = keyOf(original, agent);
  const skipped = whyUnfair(original, agent);
  if (skipped) return { key, scenario: original, skipped };
  try {
    const adapted = adaptScenario(original, agent.allowed, options);
    if (needsTextArguments(adapted, key.mode)) {
      throw new Unfit("The agent's API cannot send arguments that are not a JSON object.");
    }
    return { key, ...withDeadline(adapted, agent, options) };
  } catch (error) {
    if (error instanceof Unfit) return { key, scenario: original, skipped: error.message };
    throw error;
  }
}
