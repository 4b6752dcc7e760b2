import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf } from "../base/errors.ts";
import { withLock } from "../files/lock.ts";
import { displayPath } from "../files/read-text.ts";
import { replaceFile } from "../files/replace-file.ts";
import { reviewContract } from "../judge/contract.ts";
import type { Results } from "../schema/results.ts";
import type { TrialKey } from "../schema/vocabulary.ts";
import { refuseLive } from "./live-file.ts";
import { loadResults, resultsFile } from "./load.ts";
import { TraceStore } from "./trace-store.ts";
import type { Measurements } from "./update.ts";

/** Does some work while no other run can use the folder. */
export function withFolder<T>(
  out: string,
  notify: (message: string) => void,
  work: () => T | Promise<T>,
): Promise<T> {
  const name = displayPath(out);
  const explain = (error: unknown) =>
    new InputError(`${name}: cannot hold results: ${messageOf(error)}. Choose another --out.`);
  if (out === "") throw new InputError("--out is empty. Give a folder.");
  return withLock({ path: join(out, ".lock"), activity: `using ${name}`, notify, explain }, work);
}

export function earlierResults(out: string): Results | undefined {
  refuseLive(out);
  return existsSync(resultsFile(out)) ? loadResults(out) : undefined;
}

/** Replaces results.json in one step. Each item of a list gets a line, so that the file can be searched. */
function saveResults(out: string, results: Results): void {
  const given = Object.entries(results).filter(([, value]) => value !== undefined);
  const entries = given.map(([key, value]) => {
    const items = Array.isArray(value)
      ? value.map((item) => `\n    ${JSON.stringify(item)}`)
      : undefined;
    return `  "${key}": ${items ? `[${items.join(",")}\n  ]` : JSON.stringify(value)}`;
  });
  replaceFile(resultsFile(out), `{\n${entries.join(",\n")}\n}\n`);
}

/** Saves results, and only then removes the traces that they replace or that `rerun` trials left. */
export function commitResults(
  out: string,
  measurements: Measurements,
  earlier: Results | undefined,
  rerun: TrialKey[],
): Results {
  const { adapters, trials, errors, catalog } = measurements;
  const results = {
    ...measurements,
    contract: reviewContract(adapters, trials, catalog.scenarios),
  };
  saveResults(out, results);

  const inUse = new Set([...trials, ...errors].map(({ trace }) => trace));
  const replaced = [...(earlier?.trials ?? []), ...(earlier?.errors ?? [])].filter(
    ({ trace }) => !inUse.has(trace),
  );
  new TraceStore(out).prune([...rerun, ...replaced], inUse);
  return results;
}
