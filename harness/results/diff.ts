import type { Results, Trial } from "./results-schema.ts";
import { trialId, trialKey, type TrialKey, type Verdict } from "./vocabulary.ts";

/** What a rerun must reproduce. Times are left out, and so are bytes, which count paths. */
const COMPARED = [
  "outcome",
  "verdict",
  "attempts",
  "modelCalls",
  "toolRuns",
  "promptTokens",
] as const;

export const CHANGE_KINDS = ["regression", "fix", "behaviour", "cost", "removed", "added"] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

type Side = Pick<Trial, (typeof COMPARED)[number] | "reason" | "trace">;

export interface TrialChange extends TrialKey {
  kind: ChangeKind;
  before: Side | null;
  after: Side | null;
}

export interface VersionChange {
  adapter: string;
  package: string;
  before: string | null;
  after: string | null;
}

export interface Diff {
  versions: VersionChange[];
  /** In the order of CHANGE_KINDS, so regressions come first. */
  trials: TrialChange[];
}

/** `info` is no judgement, so a move between it and `pass` is neither better nor worse. */
const BADNESS: Record<Verdict, number> = { pass: 0, info: 0, warn: 1, fail: 2 };

function kindOf(before: Trial | undefined, after: Trial | undefined): ChangeKind | undefined {
  if (!before) return "added";
  if (!after) return "removed";
  const changed = COMPARED.filter((field) => before[field] !== after[field]);
  if (changed.length === 0) return undefined;
  // A failure that is no longer measured has not been fixed.
  const worse = before.trace && after.trace ? BADNESS[after.verdict] - BADNESS[before.verdict] : 0;
  if (worse !== 0) return worse > 0 ? "regression" : "fix";
  return changed.every((field) => field === "promptTokens") ? "cost" : "behaviour";
}

function sideOf(trial: Trial | undefined): Side | null {
  if (!trial) return null;
  const { outcome, verdict, attempts, modelCalls, toolRuns, promptTokens, reason, trace } = trial;
  return { outcome, verdict, attempts, modelCalls, toolRuns, promptTokens, reason, trace };
}

function versionChanges(older: Results, newer: Results): VersionChange[] {
  return newer.adapters.flatMap(({ id, packages }) => {
    const earlier = older.adapters.find((adapter) => adapter.id === id)?.packages;
    return Object.keys(earlier ? { ...packages, ...earlier } : {})
      .map((name) => ({
        adapter: id,
        package: name,
        before: earlier?.[name] ?? null,
        after: packages[name] ?? null,
      }))
      .filter(({ before, after }) => before !== after);
  });
}

export function diffResults(older: Results, newer: Results): Diff {
  const byId = ({ trials }: Results) => new Map(trials.map((trial) => [trialId(trial), trial]));
  const [before, after] = [byId(older), byId(newer)];
  const trials = [...new Map([...before, ...after])].flatMap(([id, trial]) => {
    const kind = kindOf(before.get(id), after.get(id));
    return kind
      ? { ...trialKey(trial), kind, before: sideOf(before.get(id)), after: sideOf(after.get(id)) }
      : [];
  });
  trials.sort((a, b) => CHANGE_KINDS.indexOf(a.kind) - CHANGE_KINDS.indexOf(b.kind));
  return { versions: versionChanges(older, newer), trials };
}
