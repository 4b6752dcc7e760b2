import { inspect } from "node:util";
import type { Result } from "./job.ts";

/** What the caller got from one turn, as the protocol carries it. */
export interface Report {
  status: "returned" | "raised" | "exhausted";
  output?: unknown;
  error?: { type: string; message: string; cause?: string };
  hint?: string;
  usage?: { promptTokens: number; completionTokens: number };
}

function asJson(value: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(value ?? null));
  } catch {
    return inspect(value);
  }
}

export function reportOf({ output, usage, exhausted, failure, hint }: Result): Report {
  const { promptTokens = NaN, completionTokens = NaN } = usage ?? {};
  const known = Number.isFinite(promptTokens) && Number.isFinite(completionTokens);
  return {
    status: exhausted ? "exhausted" : failure === undefined ? "returned" : "raised",
    output: asJson(output),
    ...(failure !== undefined && { error: { type: "failure status", message: failure } }),
    ...(hint && { hint }),
    ...(known && { usage: { promptTokens, completionTokens } }),
  };
}

function causesOf(error: Error, depth = 5): string[] {
  if (error.cause === undefined || depth === 0) return [];
  const { type, message } = summarise(error.cause);
  return [
    `${type}: ${message}`,
    ...(error.cause instanceof Error ? causesOf(error.cause, depth - 1) : []),
  ];
}

function summarise(error: unknown): { type: string; message: string } {
  if (!(error instanceof Error)) return { type: typeof error, message: inspect(error) };
  return {
    type: error.name === "Error" ? error.constructor.name : error.name,
    message: String(error.message),
  };
}

export function describeError(error: unknown): Report["error"] {
  const cause = error instanceof Error ? causesOf(error).join("\n") : "";
  return { ...summarise(error), ...(cause && { cause }) };
}
