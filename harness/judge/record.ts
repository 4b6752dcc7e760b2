import { apis } from "../gateway/apis.ts";
import type { Prompt } from "../gateway/prompt.ts";
import { expandBodies } from "../results/body-delta.ts";
import { eventsOf, type EventOf, type RequestEvent, type Trace } from "../results/trace-schema.ts";
import type { Scenario } from "../scenarios/scenario.ts";

/** A request that the gateway accepted, with its prompt read back from the trace. */
export interface Exchange {
  event: RequestEvent;
  prompt: Prompt;
}

/** All that a judgement may rest on. */
export interface TrialRecord {
  scenario: Scenario;
  trace: Trace;
  attempts: RequestEvent[];
  accepted: Exchange[];
  served: Exchange[];
  toolRuns: EventOf<"tool">[];
}

export function readRecord(scenario: Scenario, trace: Trace): TrialRecord {
  const attempts = eventsOf(trace, "request");
  const bodies = expandBodies(attempts);
  const accepted = attempts.flatMap((event, index) => {
    const accept = apis[event.path];
    if (event.disposition === "refused" || !accept) return [];
    return { event, prompt: accept(JSON.parse(bodies[index] ?? "")).prompt };
  });
  const served = accepted.filter(({ event }) => event.disposition === "served");
  return { scenario, trace, attempts, accepted, served, toolRuns: eventsOf(trace, "tool") };
}

/** Whether one event came before another. Order in the trace decides, never the clock. */
export function isBefore({ trace }: TrialRecord, ...[a, b]: Trace["events"]): boolean {
  return a !== undefined && b !== undefined && trace.events.indexOf(a) < trace.events.indexOf(b);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
