import { groupBy } from "../../harness/base/lists.ts";
import { count, seconds } from "../data/words.ts";
import { isRun } from "./rows.ts";
import type { Row, Run } from "./shapes.ts";

interface Measure {
  of: (run: Run) => number | undefined;
  show: (amount: number) => string;
  /** Whether it means anything for a row with these runs. */
  suits: (runs: Run[]) => boolean;
  /** A difference is large from this multiple and this amount. */
  times: number;
  least: number;
}

const retried = (runs: Run[]) => runs.some(({ attempts, calls }) => attempts > calls);

const MEASURES: Measure[] = [
  {
    of: ({ attempts }) => attempts,
    show: (n) => count(n, "attempt"),
    suits: retried,
    times: 2,
    least: 3,
  },
  {
    of: ({ ms }) => ms,
    show: (ms) => seconds(ms).replace(" ", "\u00a0"),
    // Other times say more about the machine than about the framework.
    suits: (runs) => retried(runs) || runs.some(({ outcome }) => outcome === "hung"),
    times: 3,
    least: 15_000,
  },
  {
    of: ({ calls }) => calls,
    show: (n) => count(n, "model call"),
    suits: (runs) => !retried(runs),
    times: 3,
    least: 10,
  },
  {
    // A run that broke off would look cheap.
    of: ({ tokens, outcome }) => (outcome === "answered" ? tokens : undefined),
    show: (n) => count(n, "prompt token"),
    suits: () => true,
    times: 1.5,
    least: 500,
  },
];

/** A row in which one framework spends far more than another, whatever the verdicts. */
export interface Spread {
  measure: Measure;
  row: Row;
  /** The frameworks that spend the most and the least. */
  most: { pick: number; amount: number };
  least: { pick: number; amount: number };
}

export function spreadsIn(row: Row): Spread[] {
  return MEASURES.flatMap((measure) => {
    const amounts = row.cells
      .flatMap((cell, pick) => {
        const amount = isRun(cell) ? measure.of(cell) : undefined;
        return amount === undefined ? [] : { pick, amount };
      })
      .toSorted((a, b) => a.amount - b.amount);
    const [least, most] = [amounts[0], amounts.at(-1)];
    if (!least || !most || !measure.suits(row.cells.filter(isRun))) return [];
    const large =
      most.amount >= least.amount * measure.times && most.amount - least.amount >= measure.least;
    return large ? { measure, row, most, least } : [];
  });
}

const width = ({ most, least }: Spread) => most.amount - least.amount;

/** For each measure and each framework that spends the most of it: the rows, the widest first. */
export function spreadGroups(rows: Row[]): [Spread, ...Spread[]][] {
  const all = rows
    .flatMap(spreadsIn)
    .toSorted(
      (a, b) => MEASURES.indexOf(a.measure) - MEASURES.indexOf(b.measure) || width(b) - width(a),
    );
  return [
    ...groupBy(all, ({ measure, most }) => `${MEASURES.indexOf(measure)} ${most.pick}`).values(),
  ];
}
