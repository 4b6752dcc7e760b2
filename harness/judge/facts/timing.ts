import { interrupts } from "../../scenarios/scenario.ts";
import type { Facts } from "../../schema/facts.ts";
import { eventsOf } from "../../schema/trace.ts";
import { isBefore, type TrialRecord } from "../record.ts";

/** The replies that the gateway left open, each with when the run moved on and the socket closed. */
function openReplies({ scenario, attempts, trace }: TrialRecord) {
  return attempts.flatMap(({ at, endedAt, closedByClient }, index) => {
    if (endedAt !== null && !closedByClient) return [];
    const closedAt = endedAt ?? trace.ending.at + scenario.watch * 1000;
    // A client may give up on a request and leave its socket open, so the next thing it does counts.
    return { at, closedAt, leftAt: Math.min(closedAt, attempts[index + 1]?.at ?? trace.ending.at) };
  });
}

function failuresInARow({ attempts }: TrialRecord): number {
  let [run, longest] = [0, 0];
  for (const { disposition } of attempts) {
    run = disposition === "served" ? 0 : run + 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** A fault that lasts for a time turned down a retry too, so the client's jitter sets the count. */
function retriedDuringFault({ scenario, attempts }: TrialRecord): boolean {
  return attempts.filter(({ fault }) => fault && scenario.faults[fault.index]?.lasts).length > 1;
}

export function timingFacts(record: TrialRecord): Facts {
  const { scenario, attempts, trace } = record;
  const gapsMs = attempts.flatMap((attempt, index) => {
    const next = attempts[index + 1];
    if (!next || attempt.disposition === "served") return [];
    return Math.max(0, next.at - (attempt.endedAt ?? next.at));
  });
  const failures = failuresInARow(record);
  const open = openReplies(record);
  const heldMs = open.map(({ at, leftAt }) => leftAt - at);
  const cancelAt = eventsOf(trace, "cancel")[0]?.at ?? Infinity;
  const lingers = open.map(({ closedAt, leftAt }) => closedAt - Math.min(leftAt, cancelAt));
  return {
    durationMs: trace.ending.at,
    ...(failures > 0 && { failuresInARow: failures }),
    ...(retriedDuringFault(record) && { retriedDuringFault: true }),
    ...(open.length > 0 && { heldMs, longestHoldMs: Math.max(...heldMs) }),
    ...(open.length > 0 && scenario.watch > 0 && { socketLingerMs: Math.max(...lingers) }),
    ...(gapsMs.length > 0 && {
      gapsMs,
      shortestGapMs: Math.min(...gapsMs),
      longestGapMs: Math.max(...gapsMs),
    }),
  };
}

export function cancelFacts(record: TrialRecord): Facts {
  const { scenario, attempts, toolRuns, trace } = record;
  if (!interrupts(scenario, "cancel")) return {};
  const [cancel] = eventsOf(trace, "cancel");
  if (!cancel) return { cancelled: false };
  const returned = eventsOf(trace, "return").find((event) => isBefore(record, cancel, event));
  // In a conversation, the next turn's requests are asked for.
  const nextTurn = scenario.followUp && returned;
  const late = [...attempts, ...toolRuns].filter(
    (event) => isBefore(record, cancel, event) && !(nextTurn && isBefore(record, nextTurn, event)),
  );
  return {
    cancelled: true,
    workAfterCancel: late.length,
    toolRunsAfterCancel: late.filter(({ type }) => type === "tool").length,
    returnAfterCancelMs: (returned ?? trace.ending).at - cancel.at,
  };
}
