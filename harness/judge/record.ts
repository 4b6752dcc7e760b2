import type { Prompt } from "../prompt/prompt.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { expandBodies } from "../schema/body-delta.ts";
import {
  eventsOf,
  type EventOf,
  type RequestEvent,
  type Trace,
  type TraceEvent,
} from "../schema/trace.ts";
import { Endpoints } from "../wire/endpoints.ts";
import type { Api } from "../wire/formats.ts";
import type { ReadEnding } from "./read-ending.ts";

/** A request that the gateway accepted, with its prompt read back from the trace. */
export interface Exchange {
  event: RequestEvent;
  api: Api;
  prompt: Prompt;
  stream: boolean;
  refusesTemperature?: boolean;
}

/** All that a judgement may rest on. */
export interface TrialRecord {
  scenario: Scenario;
  trace: Trace & { ending: Pick<ReadEnding, "sign"> };
  attempts: RequestEvent[];
  /** The body of each attempt. */
  bodies: string[];
  accepted: Exchange[];
  served: Exchange[];
  toolRuns: EventOf<"tool">[];
  /** Each event's place in the trace. */
  places: Map<TraceEvent, number>;
}

export function readRecord(scenario: Scenario, trace: Trace): TrialRecord {
  const attempts = eventsOf(trace, "request");
  const bodies = expandBodies(attempts);
  // The trace says what was refused. Today's checks may be stricter than those that it met.
  const endpoints = new Endpoints(null);
  const accepted = attempts.flatMap((event, index) => {
    if (event.disposition === "refused") return [];
    const request = endpoints.read({
      path: event.path,
      query: event.query,
      headers: event.headers,
      text: bodies[index] ?? "",
    });
    if (!request) return [];
    if (event.disposition === "served") request.remember?.(event.response.body);
    const { api, prompt, stream, refusesTemperature } = request;
    return { event, api, prompt, stream, refusesTemperature };
  });
  const served = accepted.filter(({ event }) => event.disposition === "served");
  const toolRuns = eventsOf(trace, "tool");
  const places = new Map(trace.events.map((event, place) => [event, place]));
  return { scenario, trace, attempts, bodies, accepted, served, toolRuns, places };
}

/** Whether one event came before another. Order in the trace decides, never the clock. */
export function isBefore({ places }: TrialRecord, a: TraceEvent, b: TraceEvent): boolean {
  return (places.get(a) ?? Infinity) < (places.get(b) ?? -Infinity);
}
