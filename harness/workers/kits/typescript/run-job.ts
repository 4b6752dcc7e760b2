import { inspect } from "node:util";
import { createJob, type Job, type Result, type Send } from "./job.ts";
import type { WireJob } from "./wire-types.ts";

/** The functions that an adapter's modules export. */
export type Exports = Record<string, unknown>;

interface Report {
  status: "returned" | "raised" | "exhausted";
  output?: unknown;
  error?: { type: string; message: string };
  usage?: { promptTokens: number; completionTokens: number };
}

function asJson(value: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(value ?? null));
  } catch {
    return inspect(value);
  }
}

function reportOf({ output, usage, exhausted, failure }: Result): Report {
  const { promptTokens = NaN, completionTokens = NaN } = usage ?? {};
  const known = Number.isFinite(promptTokens) && Number.isFinite(completionTokens);
  return {
    status: exhausted ? "exhausted" : failure === undefined ? "returned" : "raised",
    output: asJson(output),
    ...(failure !== undefined && { error: { type: "failure status", message: failure } }),
    ...(known && { usage: { promptTokens, completionTokens } }),
  };
}

function describe(error: unknown): Report["error"] {
  if (!(error instanceof Error)) return { type: typeof error, message: inspect(error) };
  const type = error.name === "Error" ? error.constructor.name : error.name;
  return { type, message: error.message };
}

/** Runs a job, and reports what the caller got from each turn. */
export async function runJob(adapter: Exports, wire: WireJob): Promise<Report[]> {
  const entry = adapter[wire.entry];
  if (typeof entry !== "function") throw new Error(`The adapter exports no ${wire.entry}().`);
  const isExhausted = adapter.isExhausted as ((error: unknown) => boolean) | undefined;
  const attempt = async (turn: () => Promise<Result>): Promise<Report> => {
    let result: Result;
    try {
      result = await turn();
    } catch (error) {
      return { status: isExhausted?.(error) ? "exhausted" : "raised", error: describe(error) };
    }
    return reportOf(result);
  };

  const job = createJob(wire);
  if (wire.entry !== "conversation") {
    return [await attempt(() => (entry as (job: Job) => Promise<Result>)(job))];
  }
  const send = await (entry as (job: Job) => Send | Promise<Send>)(job);
  const reports: Report[] = [];
  for (const message of [wire.task, ...wire.followUps])
    reports.push(await attempt(() => send(message)));
  return reports;
}
