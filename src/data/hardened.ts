import type { Trial } from "../../harness/schema/results.ts";
import { matcherFor } from "../../harness/schema/scenario-pattern.ts";
import type { Adapter } from "./dataset.ts";
import { data } from "./site.ts";

export interface Setting {
  name: string;
  summary: string;
  workaround: boolean;
  cost?: string | undefined;
  mends: string[];
  lines: string | undefined;
}

/** `eased` is a failure that became a warning. `none` has no trial if there are no settings. */
export type Fix =
  | { state: "fixed" | "eased" | "worse"; hardened: Trial; settings: Setting[] }
  | { state: "none"; hardened: Trial | undefined };

export const SEVERITY = { pass: 0, info: 0, warn: 1, fail: 2 };
const MARKER = /^\s*(?:\/\/|#) fix: ([\w-]+)/;

export function hardenedFile({ source = {} }: Adapter) {
  const [file, code] = Object.entries(source).find(([name]) => name.startsWith("hardened.")) ?? [];
  return file && code ? { file, code } : undefined;
}

/** Each run of lines from a `fix: NAME` comment to a blank line, a marker or the end of its block. */
function linesOf(code: string, name: string): string | undefined {
  const lines = code.split("\n");
  const runs = lines.flatMap((line, start) => {
    if (MARKER.exec(line)?.[1] !== name) return [];
    const indent = line.search(/\S/);
    const end = lines.findIndex(
      (each, at) => at > start && (each.search(/\S/) < indent || MARKER.test(each)),
    );
    const run = lines.slice(start, end < 0 ? undefined : end);
    return run.map((each) => each.slice(indent)).join("\n");
  });
  return runs.length > 0 ? runs.join("\n\n") : undefined;
}

const settings = new Map(
  data.adapters.map((adapter) => {
    const code = hardenedFile(adapter)?.code ?? "";
    return [adapter, adapter.hardened.map((fix) => ({ ...fix, lines: linesOf(code, fix.name) }))];
  }),
);

export const settingsOf = (adapter: Adapter): Setting[] => settings.get(adapter) ?? [];

/** What the hardened profile makes of a default trial. It rests on the two trials alone. */
export function fixFor(trial: Trial): Fix | undefined {
  const [adapter, scenario] = [data.adapter(trial.adapter), data.scenarioOf(trial)];
  if (!adapter || adapter.control || trial.profile !== "default") return undefined;
  if (!scenario?.profiles.includes("hardened")) return undefined;
  const hardened = data.trial(adapter, scenario, { mode: trial.mode, profile: "hardened" });
  const failed = trial.verdict === "fail";
  if (!hardened)
    return failed && adapter.hardened.length === 0 ? { state: "none", hardened } : undefined;

  const change = SEVERITY[hardened.verdict] - SEVERITY[trial.verdict];
  if (change === 0) return failed ? { state: "none", hardened } : undefined;
  if (change > 0) return { state: "worse", hardened, settings: [] };
  const name = `${trial.arena}/${trial.scenario}`;
  return {
    state: hardened.verdict === "pass" ? "fixed" : "eased",
    hardened,
    settings: settingsOf(adapter).filter(({ mends }) =>
      mends.some((each) => matcherFor(each).test(name)),
    ),
  };
}

/** The code that applies the named fixes, ready to paste. */
export function snippetOf(
  adapter: Adapter,
  names: string[],
): { code: string; file: string } | undefined {
  const source = hardenedFile(adapter);
  if (!source) return undefined;
  const code = names.flatMap((name) => linesOf(source.code, name) ?? []).join("\n\n");
  return code ? { code, file: source.file } : undefined;
}
