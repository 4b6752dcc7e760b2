import type { PlannedTrial } from "../plan/plan.ts";
import { proxyProvider } from "../providers/proxy/proxy.ts";
import type { Upstream } from "../providers/proxy/upstream.ts";
import { modelOn } from "../scenarios/on-api.ts";
import type { LiveTrial } from "../schema/live.ts";
import { callStyleOf } from "../schema/mode.ts";
import { eventsOf, type Trace } from "../schema/trace.ts";
import type { AdapterRunner } from "../subjects/adapter/adapter-runner.ts";
import { annotate, countsOf, judgeLive, type LiveVerdict } from "./judge-live.ts";

export interface LiveContext {
  runner: AdapterRunner;
  upstream: Upstream;
  /** Stores a trace, and returns its path. */
  save: (trace: Trace) => string;
}

export interface RepeatedTrial extends PlannedTrial {
  repeat: number;
}

const CAPPED: LiveVerdict = { result: "stopped", reason: "The run reached its cap on requests." };

/** One trial's row in live results. Nothing is ever taken from a cache. */
export async function runLiveTrial(
  planned: RepeatedTrial,
  { runner, upstream, save }: LiveContext,
): Promise<LiveTrial> {
  const { key, scenario, repeat } = planned;
  const head = { ...key, ...callStyleOf(key.mode), repeat };
  let stopped: LiveVerdict | undefined;
  const run = await runner.run(
    planned,
    proxyProvider(upstream, () => (stopped = CAPPED)),
  );
  if ("notRun" in run) {
    const result = run.notRun === "broken" ? "error" : run.notRun;
    return { ...head, result, reason: run.reason, ...countsOf({ events: [] }, 0), trace: null };
  }
  const live = { upstream: upstream.url.origin, model: modelOn(scenario, head.api), repeat };
  const trace = { ...run.trace, live };
  for (const event of eventsOf(trace, "request")) annotate(event, scenario, trace.ending.at);
  const verdict: LiveVerdict =
    stopped ?? (run.defect ? { result: "error", reason: run.defect } : judgeLive(planned, trace));
  return { ...head, ...verdict, ...countsOf(trace, trace.ending.at), trace: save(trace) };
}
