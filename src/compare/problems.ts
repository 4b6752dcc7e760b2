import { groupBy } from "../../harness/base/lists.ts";
import { isRun, severity, worstFirst } from "./rows.ts";
import type { Gap, Row, Run } from "./shapes.ts";

/** How one framework fares in the rows of a problem. */
export interface Side {
  worst: Run | Gap;
  /** Of the rows that it ran, how many got that verdict. */
  alike: number;
  ran: number;
  findings: number[];
}

/**
 * `clear`: another framework does better wherever it ran. `partial`: one does in some of the rows.
 * `shared`: none does better. `alone`: no other ran these rows.
 */
export type Standing = "clear" | "partial" | "shared" | "alone";

/** One cause in one framework, with every row that shows it. */
export interface Problem {
  owner: number;
  /** Its place in the owner's findings, if anyone has written one. */
  finding: number | undefined;
  worst: Run;
  rows: Row[];
  sides: Side[];
  standing: Standing;
}

const STANDINGS: Standing[] = ["clear", "partial", "shared", "alone"];

function sideOf(rows: Row[], pick: number): Side {
  const cells = rows.flatMap((row) => row.cells[pick] ?? []);
  const runs = cells.filter(isRun).toSorted(worstFirst);
  const alike = runs.filter(({ verdict }) => verdict === runs[0]?.verdict);
  // A fix for one of several trials would read as a fix for all of them.
  const isOneFix = alike.every(({ fix }) => fix?.text === runs[0]?.fix?.text);
  const worst = runs[0] && {
    ...runs[0],
    fix: isOneFix ? runs[0].fix : undefined,
    standsIn: alike.every(({ standsIn }) => standsIn),
  };
  return {
    worst: worst ?? cells[0] ?? { gap: "not measured" },
    alike: alike.length,
    ran: runs.length,
    findings: [...new Set(runs.flatMap(({ findings }) => findings))],
  };
}

function standingOf(rows: Row[], owner: number, picks: number[]): Standing {
  // Only rows that both ran are compared, since a framework is not better for skipping one.
  const against = picks
    .filter((pick) => pick !== owner)
    .map((pick) =>
      rows.flatMap(({ cells }) => {
        const [own, other] = [cells[owner], cells[pick]];
        return isRun(own) && isRun(other) ? { own: severity(own), other: severity(other) } : [];
      }),
    )
    .filter((pairs) => pairs.length > 0);
  const worstOf = (pairs: (typeof against)[number], who: "own" | "other") =>
    Math.max(...pairs.map((pair) => pair[who]));
  const overall = worstOf(against.flat(), "own");
  if (
    against.some((pairs) => worstOf(pairs, "own") === overall && worstOf(pairs, "other") < overall)
  )
    return "clear";
  if (against.flat().some(({ own, other }) => other < own)) return "partial";
  return against.length > 0 ? "shared" : "alone";
}

/**
 * A framework's failures and warnings, each cause once. With no finding, a failure is counted by its
 * scenario, as on the framework's page, and warnings by their reason.
 */
export function causesOf(rows: Row[], owner: number) {
  const flaws = rows.flatMap((row) => {
    const run = row.cells[owner];
    if (!isRun(run) || severity(run) === 0) return [];
    const findings = run.findings.length > 0 ? run.findings : [undefined];
    return findings.map((finding) => ({ row, run, finding }));
  });
  const groups = groupBy(
    flaws,
    ({ row, run, finding }) =>
      finding ?? (run.verdict === "fail" ? row.href : row.arena + run.reason),
  );
  return [...groups.values()].map((group) => {
    const [first, ...rest] = group;
    const worst = rest.reduce((a, b) => (worstFirst(a.run, b.run) > 0 ? b : a), first);
    const others = group.filter((each) => each !== worst);
    const shown = [worst, ...others].map(({ row }) => row);
    return { owner, finding: first.finding, worst: worst.run, rows: shown };
  });
}

const passers = ({ sides }: Problem) =>
  sides.filter(({ worst }) => isRun(worst) && severity(worst) === 0).length;

/** Every problem of the picked frameworks, with the clearest and most harmful first. */
export function problemsIn(rows: Row[]): Problem[] {
  const picks = rows[0]?.cells.map((_cell, pick) => pick) ?? [];
  const ranked = picks
    .flatMap((owner) => causesOf(rows, owner))
    .map((cause) => ({
      ...cause,
      sides: picks.map((pick) => sideOf(cause.rows, pick)),
      standing: standingOf(cause.rows, cause.owner, picks),
    }))
    .toSorted(
      (a, b) =>
        STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing) ||
        worstFirst(a.worst, b.worst) ||
        Math.sign(passers(b)) - Math.sign(passers(a)) ||
        b.rows.length - a.rows.length,
    );
  // An earlier problem with all of the same rows already names this one, on its owner's side.
  const kept: Problem[] = [];
  for (const problem of ranked) {
    const tells = (earlier: Problem) =>
      earlier.owner !== problem.owner && problem.rows.every((row) => earlier.rows.includes(row));
    if (!kept.some(tells)) kept.push(problem);
  }
  return kept;
}

const LEADING = 4;

/** The worst few, and the first failure of each harm, so that one kind cannot hide the others. */
export const leadingAmong = (ranked: Problem[]) =>
  ranked.filter(
    ({ worst }, place) =>
      place < LEADING || (worst.verdict === "fail" && ranked[place - 1]?.worst.harm !== worst.harm),
  );
