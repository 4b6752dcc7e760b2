import type { Facts } from "../../results/facts-schema.ts";
import type { TrialRecord } from "../record.ts";

export function timingFacts({ attempts, trace }: TrialRecord): Facts {
  const gapsMs = attempts.flatMap((attempt, index) => {
    const next = attempts[index + 1];
    if (!next || attempt.disposition === "served") return [];
    return Math.max(0, next.at - (attempt.endedAt ?? next.at));
  });
  // A client may give up on a request and leave its socket open, so the next thing it does counts.
  const heldMs = attempts.flatMap(({ at, endedAt, closedByClient }, index) => {
    if (endedAt !== null && !closedByClient) return [];
    return Math.min(endedAt ?? Infinity, attempts[index + 1]?.at ?? trace.ending.at) - at;
  });
  return {
    durationMs: trace.ending.at,
    ...(heldMs.length > 0 && { heldMs }),
    ...(gapsMs.length > 0 && {
      gapsMs,
      shortestGapMs: Math.min(...gapsMs),
      longestGapMs: Math.max(...gapsMs),
    }),
  };
}
