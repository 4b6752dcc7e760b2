import { matchesPattern } from "../scenarios/pattern.ts";
import { callStyleOf } from "../schema/mode.ts";
import { eventsOf, type Trace } from "../schema/trace.ts";
import { apiAt } from "../wire/formats.ts";
import type { TrialRecord } from "./record.ts";
import type { SubjectView } from "./subject-view.ts";

/**
 * Whether the framework refused the scenario's tools when they were declared. An adapter's own
 * mistake also raises before any request, so only an error that the scenario names counts.
 */
export function refusedTools({ scenario, trace, attempts }: TrialRecord): boolean {
  const { toolsRefused } = scenario.expect;
  const { status, error } = trace.ending;
  if (!toolsRefused || !error || status !== "raised" || attempts.length > 0) return false;
  return matchesPattern(toolsRefused, `${error.type}: ${error.message}`);
}

/** How a subject failed to reach the gateway in the way that its trial asks for, if it did. */
export function wiringFault(
  trace: Trace,
  accepted: readonly { stream: boolean }[],
  noun: SubjectView["noun"],
): string | undefined {
  const { mode, ending } = trace;
  const { api, stream } = callStyleOf(mode);
  const paths = eventsOf(trace, "request").map(({ path }) => path);
  const reached = paths.some((path) => apiAt(path)?.id === api);
  const wrong = reached ? paths.find((path) => (apiAt(path)?.id ?? api) !== api) : paths[0];
  if (wrong !== undefined) return `The ${noun} called ${wrong} in ${mode} mode.`;
  if (stream && accepted.length > 0 && !accepted.some((request) => request.stream)) {
    return `The ${noun} never asked for a stream in ${mode} mode.`;
  }
  if (paths.length > 0) return undefined;
  const detail = ending.error ? ` ${ending.error.type}: ${ending.error.message}` : "";
  return `The ${noun} ${ending.status} before any request reached the gateway.${detail}`;
}
