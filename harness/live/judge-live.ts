import { sum } from "../base/lists.ts";
import { readEnding } from "../judge/read-ending.ts";
import { wiringFault } from "../judge/wiring.ts";
import type { PlannedTrial } from "../plan/plan.ts";
import { modelOn } from "../scenarios/on-api.ts";
import { expectedAnswer, type Scenario } from "../scenarios/scenario.ts";
import { PatternError } from "../scenarios/time-limit.ts";
import { expandBodies } from "../schema/body-delta.ts";
import type { LiveTrial } from "../schema/live.ts";
import { eventsOf, type RequestEvent, type Trace } from "../schema/trace.ts";
import { readAlone, type ReadRequest } from "../wire/endpoints.ts";
import { apiOrFirst } from "../wire/formats.ts";
import { readResponse } from "../wire/read-response.ts";
import { isAboutTemperature, isBeyondFramework } from "./blame.ts";
import { answerProblem } from "./check-answer.ts";

export type LiveVerdict = Pick<LiveTrial, "result" | "reason">;

const clip = (text: string) => text.replace(/\s+/g, " ").trim().slice(0, 300);

/** Adds to a request what the provider's reply says: its usage, or why it is no answer. */
export function annotate(event: RequestEvent, { timeout }: Scenario, endedAt: number): void {
  const { status, headers, body } = event.response;
  const { usage, error, isJson } = readResponse(apiOrFirst(event.path), body);
  event.usage = usage;
  // A client that has read the last event may hang up before the connection ends.
  const unfinished = event.endedAt === null || event.closedByClient;
  const waited = ((event.endedAt ?? endedAt) - event.at) / 1000;
  if (event.note !== undefined) return;
  if (status === null || (unfinished && waited > 0.9 * timeout)) {
    event.note = `The provider had not replied in full after ${Math.round(waited)} s.`;
  } else if (event.disposition !== "served" || error || !(isJson || unfinished)) {
    event.note = `The provider replied ${status}: ${clip(error ?? body) || "with no body"}`;
  }
  if (event.note && event.disposition === "served") event.disposition = "faulted";
  // A page that is not JSON comes from something in front of the provider.
  if (event.disposition === "refused" && (!isJson || isBeyondFramework(body, headers))) {
    event.disposition = "faulted";
  }
}

/** Google's clients drop or add this prefix, and its API takes both forms. */
const bare = (model: string) => model.replace(/^models\//, "");

function changedModel(scenario: Scenario, accepted: ReadRequest[]): string | undefined {
  for (const { api, prompt } of accepted) {
    const given = modelOn(scenario, api.id);
    const allowed = [given, scenario.settings.fallbackModel ?? given].map(bare);
    if (!allowed.includes(bare(prompt.model))) {
      return `The adapter asked for the model "${clip(prompt.model)}", and not "${given}".`;
    }
  }
  return undefined;
}

function endingProblem(scenario: Scenario, trace: Trace): string | undefined {
  const { status, output = null, error } = readEnding(scenario, trace);
  if (status === "returned") {
    return answerProblem(scenario.live ?? {}, output, expectedAnswer(scenario));
  }
  if (status === "exhausted") return `It used all ${scenario.budget} calls of its budget.`;
  return `It ${status}${error ? `: ${clip(`${error.type}: ${error.message}`)}` : "."}`;
}

/** A trial that the provider let down says nothing about the framework, and is not counted. */
export function judgeLive({ scenario, temperature }: PlannedTrial, trace: Trace): LiveVerdict {
  const attempts = eventsOf(trace, "request");
  const bodies = expandBodies(attempts);
  const read = attempts.map((each, at) => readAlone({ ...each, text: bodies[at] ?? "" }, null));
  const accepted = read.flatMap((each) => each ?? []);
  const fault = wiringFault(trace, accepted, "adapter") ?? changedModel(scenario, accepted);
  if (fault) return { result: "error", reason: fault };

  let problem: string | undefined;
  try {
    problem = endingProblem(scenario, trace);
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    const key = scenario.live?.states?.includes(error.source) ? "states" : "fields";
    return { result: "error", reason: `${scenario.origin.file}: live.${key}: ${error.message}` };
  }
  const served = attempts.some(({ disposition }) => disposition === "served");
  if (!problem && served) return { result: "pass", reason: "The answer is right." };
  const last = attempts.at(-1);
  const reason = last?.note ?? problem ?? "";
  // The framework answers for a temperature of its own, but not for the one that it was given.
  const asGiven = read.at(-1)?.prompt.temperature === temperature;
  if (last?.disposition === "refused" && asGiven && isAboutTemperature(reason)) {
    return { result: "provider-error", reason: `${reason} Try --temperature none.` };
  }
  return { result: last?.disposition === "faulted" ? "provider-error" : "fail", reason };
}

/** Until the provider has served one call, its refusals may all come from a wrong setting. */
export function unlessNoneServed(trials: LiveTrial[]): LiveTrial[] {
  if (trials.some(({ callMs }) => callMs.length > 0)) return trials;
  return trials.map((trial) =>
    trial.result === "fail" ? { ...trial, result: "provider-error" } : trial,
  );
}

export function countsOf(trace: Pick<Trace, "events">, durationMs: number) {
  const requests = eventsOf(trace, "request");
  const served = requests.filter(({ disposition }) => disposition === "served");
  return {
    requests: requests.length,
    toolRuns: eventsOf(trace, "tool").length,
    durationMs,
    callMs: served.map(({ at, endedAt }) => (endedAt ?? durationMs) - at),
    usage: {
      promptTokens: sum(requests.map(({ usage }) => usage?.promptTokens ?? 0)),
      completionTokens: sum(requests.map(({ usage }) => usage?.completionTokens ?? 0)),
    },
    callsWithoutUsage: served.filter(({ usage }) => !usage).length,
  };
}
