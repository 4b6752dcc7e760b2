import type { TrialRun } from "../engine/run-trial.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { callStyleOf, PLAIN } from "../schema/mode.ts";
import type { TraceEvent } from "../schema/trace.ts";
import type { CommandRun } from "../subjects/command/ending.ts";
import type { Routing } from "./calls.ts";
import type { ProbeOptions } from "./options.ts";
import { keyOf } from "./plan.ts";
import { routingProvider, type SideCalls } from "./routing-provider.ts";
import type { Target } from "./target.ts";

export interface RunContext {
  options: ProbeOptions;
  /** Seconds to wait for the first request. */
  startup: number;
  routing?: Routing;
  onEvent?: (event: TraceEvent) => void;
}

/** All that was seen of one run of the agent. */
export interface Run extends CommandRun, SideCalls, TrialRun {
  target: Target;
}

export async function runOnce(scenario: Scenario, context: RunContext): Promise<Run> {
  const { routing, options, onEvent, startup: startSeconds } = context;
  const { target, model } = options;
  const { redactor } = target;
  const key = keyOf(scenario, routing?.main ?? callStyleOf(PLAIN));
  const side: SideCalls = { untraced: [], otherRefusals: [] };
  const provider = routingProvider({ redactor, routing, model, side });
  const { trace, ...seen } = await target.run({ key, scenario, provider, startSeconds, onEvent });
  return { ...seen, ...side, target, trace, events: trace.events, at: trace.ending.at };
}
