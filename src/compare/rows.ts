import type { Verdict } from "../../harness/schema/vocabulary.ts";
import { harmRank } from "../data/harms.ts";
import type { Case, Column, Gap, Row, Run } from "./shapes.ts";

const SEVERITY: Record<Verdict, number> = { pass: 0, info: 0, warn: 1, fail: 2 };

export const isRun = (cell: Run | Gap | undefined): cell is Run => !!cell && "verdict" in cell;
export const severity = ({ verdict }: Run) => SEVERITY[verdict];

export const worstFirst = (a: Run, b: Run) =>
  severity(b) - severity(a) || harmRank(a.harm) - harmRank(b.harm);

/** The cases that bear on a provider, and that any of the frameworks ran. */
export function rowsOf(
  cases: Case[],
  columns: Column[],
  provider: string,
  hardened: boolean,
): Row[] {
  return cases
    .map((each, index) => ({
      ...each,
      cells: columns.map(({ cells, barred }) => {
        if (provider in barred) return { gap: "unsupported", reason: barred[provider] };
        const own = cells[index];
        if (!own) return { gap: "not measured" };
        if (!hardened) return own.default;
        return own.hardened ?? { ...own.default, standsIn: true };
      }),
    }))
    .filter((row) => row.cells.some(isRun) && (!provider || row.providers.includes(provider)));
}
