import { isDeepStrictEqual } from "node:util";
import { asText, isRecord, tryParseJson } from "../../base/json.ts";
import { select } from "../../scenarios/condition.ts";
import type { Report } from "../../schema/trace.ts";
import type { Printed } from "./agent-process.ts";
import { allOf } from "./output.ts";

/** How the user says that the agent reports its result. Nothing else in its output is proof. */
export interface ResultContract {
  /** The JSONPath of a field that changes when the run has failed. */
  statusPath?: string;
  /** The JSONPath of the answer. */
  answerPath?: string;
  /** A regular expression for a line that only a failed run prints. */
  errorLine?: string;
}

/** By name, or by pino's numbers. */
const LOG_LEVEL = /^(trace|debug|info|warn(ing)?|error|fatal|critical|[1-6]0)$/i;

/** A structured log has fields such as `status` too, about errors that the program may go on to hide. */
function isLogRecord(value: unknown): boolean {
  if (!isRecord(value)) return false;
  return LOG_LEVEL.test(asText(value.level ?? value.levelname ?? value.severity ?? ""));
}

/** The JSON objects and lists in some output, last first, each on one line or laid out over several. */
function* valuesIn(output: string): Generator<unknown> {
  const whole = tryParseJson(output);
  if (typeof whole === "object" && whole !== null) {
    yield whole;
    return;
  }
  const lines = output.split("\n");
  let end: number | undefined;
  for (const [at, line] of [...lines.entries()].reverse()) {
    if (/^[}\]]\s*$/.test(line)) end = at + 1;
    if (!/^[{[]/.test(line)) continue;
    const opens = /^[{[]\s*$/.test(line);
    const value = tryParseJson(opens ? lines.slice(at, end ?? at).join("\n") : line);
    if (value !== undefined) yield value;
    if (opens) end = undefined;
  }
}

/** The last JSON value in some output. A log record counts only if there is nothing else. */
export function resultIn(output: string): unknown {
  let logged: unknown;
  for (const value of valuesIn(output)) {
    if (!isLogRecord(value)) return value;
    logged ??= value;
  }
  return logged;
}

/** What a path selects in the result. Null if that is nothing, or if there is no result. */
export function valueAt(path: string, { stdout }: Printed): unknown {
  const result = resultIn(stdout);
  return (result === undefined ? null : select(path, result).at(-1)) ?? null;
}

const saysNothing = (value: unknown) =>
  [null, false, 0, "", [], {}].some((empty) => isDeepStrictEqual(value, empty));

/** The error that a run reports in the way that the user stated, if it does. */
export function statedError(
  run: Printed,
  healthy: Printed,
  { statusPath, errorLine }: ResultContract,
): Report["error"] {
  const type = "failure status";
  if (statusPath !== undefined) {
    const [status, usual] = [valueAt(statusPath, run), valueAt(statusPath, healthy)];
    const same = isDeepStrictEqual(status, usual) || (saysNothing(status) && saysNothing(usual));
    const onlyLogged = isLogRecord(resultIn(run.stdout)) && !isLogRecord(resultIn(healthy.stdout));
    if (status !== null && !same && !onlyLogged) {
      const cause = asText(resultIn(run.stdout));
      return { type, message: `${statusPath} is ${JSON.stringify(status)}`, cause };
    }
  }
  if (errorLine === undefined) return undefined;
  const pattern = new RegExp(errorLine);
  const lines = allOf(run).split(/\r?\n/);
  const first = lines.findIndex((line) => pattern.test(line));
  const [message, ...rest] = first < 0 ? [] : lines.slice(first);
  return message === undefined
    ? undefined
    : { type, message, cause: rest.join("\n").trim() || undefined };
}
