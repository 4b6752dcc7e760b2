import { join } from "node:path";
import { z } from "zod";
import { projectRoot } from "../base/paths.ts";
import { badness } from "../compare/badness.ts";
import type { Comparable } from "../compare/steady.ts";
import { readJsonFile } from "../files/json-file.ts";
import { currentHistories } from "../history/current-history.ts";
import type { Framework } from "../probe/recognise.ts";
import { scenarioId } from "../scenarios/scenario.ts";
import { modeOn } from "../schema/first-api.ts";
import { hardenedFileIn } from "../schema/hardened-file.ts";
import { FIRST_API } from "../schema/mode.ts";
import type { Trial } from "../schema/results.ts";
import { matcherFor } from "../schema/scenario-pattern.ts";
import { FORMAT_VERSION, type Verdict } from "../schema/vocabulary.ts";
import { upgradeAdvice } from "./upgrade.ts";

const findingsSchema = z.array(
  z.object({
    adapter: z.string(),
    id: z.string(),
    title: z.string(),
    scenarios: z.array(z.string()),
    modes: z.array(z.string()).optional(),
  }),
);

/** What was measured of the agent's framework, on a scenario that the agent did not pass. */
export interface FrameworkNote {
  measured: string;
  fix?: string;
  upgrade?: string;
  finding?: { title: string; address: string };
}

const isNamedIn = (patterns: string[], { arena, scenario }: Trial) =>
  patterns.some((each) => matcherFor(each).test(scenarioId({ arena, id: scenario })));

function measuredVersion({ adapter }: Framework, { adapters }: Comparable): string | undefined {
  return Object.values(adapters.find(({ id }) => id === adapter.id)?.packages ?? {})[0];
}

/** Which framework the agent is built on, and how that compares with the one that was measured. */
export function describeFramework(framework: Framework, baseline: Comparable): string {
  const { name } = framework.adapter.manifest;
  const { version } = framework;
  const measured = measuredVersion(framework, baseline);
  const seen = version
    ? `Its requests show ${name} ${version}.`
    : `Its requests show ${name}, but not its version.`;
  if (measured === undefined || measured === version) return seen;
  return `${seen} Wirebench measured version ${measured}, so its findings and fixes may not hold for yours.`;
}

function fixFor({ adapter }: Framework, trial: Trial, hardened: Verdict): string | undefined {
  const fixes = adapter.manifest.hardened.filter(({ mends }) => isNamedIn(mends, trial));
  const file = hardenedFileIn(adapter.source);
  if (fixes.length === 0 || !file) return undefined;
  return [
    ...fixes.map(({ summary, cost }) => (cost ? `${summary} The cost: ${cost}` : summary)),
    `With its hardened settings it ${hardened === "warn" ? "only warns" : "passes"}.`,
    `The code is marked ${fixes.map(({ name }) => `"fix: ${name}"`).join(" and ")} in Wirebench's harness/adapters/${adapter.id}/${file}.`,
  ].join(" ");
}

/** A framework's trials in the agent's mode. If it has none, those called in that way on Chat Completions. */
function nearestTrials(adapter: string, trial: Trial, { trials }: Comparable) {
  const own = trials.filter(
    (each) =>
      each.adapter === adapter && each.arena === trial.arena && each.scenario === trial.scenario,
  );
  const isMeasured = own.some(({ mode }) => mode === trial.mode);
  const mode = isMeasured ? trial.mode : modeOn(FIRST_API, trial.mode);
  const inProfile = (name: string) =>
    own.find((each) => each.mode === mode && each.profile === name);
  return { usual: inProfile("default"), hardened: inProfile("hardened"), isMeasured };
}

/** It rests on the baseline's trials of that framework. */
export function frameworkNotes(framework: Framework, baseline: Comparable, site?: string) {
  const { id, manifest } = framework.adapter;
  const name = [manifest.name, measuredVersion(framework, baseline)].filter(Boolean).join(" ");
  const findings = readJsonFile(join(projectRoot, "content", "findings.json"), findingsSchema, {
    version: FORMAT_VERSION,
    cure: "Install Wirebench again.",
  }).filter(({ adapter }) => adapter === id);
  const history = currentHistories(id).get(id);

  return (trial: Trial): FrameworkNote | undefined => {
    const { usual, hardened, isMeasured } = nearestTrials(id, trial, baseline);
    if (!usual || usual.verdict === "info" || badness(trial.verdict) === 0) return undefined;
    if (usual.verdict === "pass" || usual.outcome !== trial.outcome) {
      // The API may be the cause of the difference.
      if (!isMeasured) return undefined;
      const measured = `With its defaults, ${name} gets ${usual.verdict} (${usual.outcome}) here.`;
      const isBetter = badness(usual.verdict) < badness(trial.verdict);
      const upgrade = history && isBetter && upgradeAdvice(history, trial, framework.version);
      return upgrade
        ? { measured, upgrade }
        : { measured: `${measured} Look for the difference in your own code and settings.` };
    }
    const found = findings.find(
      ({ scenarios, modes }) =>
        isNamedIn(scenarios, trial) && (modes?.includes(usual.mode) ?? true),
    );
    const page = `frameworks/${id}/${found?.id}.html`;
    const better =
      hardened && hardened.verdict !== "info" && badness(hardened.verdict) < badness(usual.verdict);
    const where = isMeasured ? "" : " on Chat Completions";
    return {
      measured: `With its defaults, ${name} ends in the same way${where}, with the verdict ${usual.verdict}.`,
      fix: better ? fixFor(framework, trial, hardened.verdict) : undefined,
      finding: found && {
        title: found.title,
        address: site ? new URL(page, site.replace(/\/*$/, "/")).href : page,
      },
    };
  };
}
