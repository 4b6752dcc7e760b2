import { isDeepStrictEqual } from "node:util";
import { asText, tryParseJson } from "../../base/json.ts";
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

/** The last JSON object or list in some output, on one line or laid out over several. */
export function resultIn(output: string): unknown {
  const whole = tryParseJson(output);
  if (typeof whole === "object" && whole !== null) return whole;
  const lines = output.split("\n");
  let end: number | undefined;
  for (const [at, line] of [...lines.entries()].reverse()) {
    if (/^[}\]]\s*$/.test(line)) end = at + 1;
    if (!/^[{[]/.test(line)) continue;
    const opens = /^[{[]\s*$/.test(line);
    const value = tryParseJson(opens ? lines.slice(at, end ?? at).join("\n") : line);
    if (value !== undefined) return value;
    if (opens) end = undefined;
  }
  return undefined;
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
    if (status !== null && !same) {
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
