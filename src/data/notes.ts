import { FIRST_API } from "../../harness/schema/mode.ts";
import type { ContractCheck } from "../../harness/schema/vocabulary.ts";
import type { Adapter } from "./dataset.ts";
import { data } from "./site.ts";

/** Breaches that change what is sent, and so every figure of cost. */
export const COST_CHECKS: ContractCheck[] = [
  "prompt-verbatim",
  "only-declared-tools",
  "tools-conveyed",
  "tool-data-intact",
];

function notesFor(adapter: Adapter) {
  const entries = data.results.contract.filter((entry) => entry.adapter === adapter.id);
  const declared = adapter.breaches.flatMap(({ check, apis, summary: text, evidence }) => {
    // A partial run may not reach the trial that shows a declared breach.
    const standing = apis.filter((api) =>
      entries.some((e) => e.check === check && e.api === api && e.status !== "outdated"),
    );
    return standing.length > 0 ? { adapter, check, apis: standing, text, evidence } : [];
  });
  const undeclared = entries
    .filter(({ status }) => status === "breached")
    .map(({ check, api, detail = "" }) => {
      const text = `${detail} This is undeclared, and may be our adapter's fault.`;
      return { adapter, check, apis: [api], text, evidence: "" };
    });
  return [...declared, ...undeclared];
}

/** Each breach of the fairness contract, with a number that identifies it. Readers see another. */
export const notes = data.adapters
  .flatMap(notesFor)
  .map((note, index) => ({ ...note, number: index + 1 }));

export function notesOn(adapter: string, checks: readonly string[], api = FIRST_API): number[] {
  return notes
    .filter((note) => note.adapter.id === adapter && note.apis.includes(api))
    .filter(({ check }) => checks.includes(check))
    .map(({ number }) => number);
}
