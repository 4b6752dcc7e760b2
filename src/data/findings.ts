import { groupBy } from "../../harness/base/lists.ts";
import { needsFix } from "../../harness/schema/optional-trial.ts";
import type { Trial } from "../../harness/schema/results.ts";
import { trialId, type TrialKey, type Verdict } from "../../harness/schema/vocabulary.ts";
import { findingsIn } from "../claims/check-page.ts";
import { readSymptoms } from "../claims/symptoms.ts";
import { contentFolder, pages } from "./content.ts";
import { harmRank, worstHarm } from "./harms.ts";
import { causeLink, findingLink } from "./links.ts";
import { data } from "./site.ts";

export const symptoms = readSymptoms(contentFolder);

/** Causes in a library that several frameworks use. Each is told once, on a page of its own. */
const causes = pages.flatMap(({ cause: id, matter, tree }) =>
  id ? { id, ...matter, tree, href: causeLink(id) } : [],
);

/** The worst that some trials show. One on trials that all pass is a surprise, and no praise. */
export function weigh(trials: Trial[]) {
  const failed = trials.filter(({ verdict }) => verdict === "fail");
  const worst = failed.length > 0 ? failed : trials.filter(needsFix);
  const verdict: Verdict = worst[0]?.verdict ?? "info";
  return { verdict, harm: worstHarm(worst) };
}

type Weight = ReturnType<typeof weigh>;
const ORDER: Verdict[] = ["fail", "warn", "info"];

/** Failures before warnings, and the worst harm first. */
export const byWeight = (a: Weight, b: Weight) =>
  ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict) || harmRank(a.harm) - harmRank(b.harm);

/** The findings that these results bear out, worst first. Each is one cause in one framework. */
export const findings = pages
  .flatMap((page) => {
    const adapter = data.adapter(page.adapter ?? "");
    if (!adapter) return [];
    return findingsIn(page)
      .filter(({ state }) => state !== "unmeasured")
      .map((finding) => ({
        ...finding,
        ...weigh(finding.trials),
        adapter,
        href: findingLink(adapter.id, finding.id),
        flawed: finding.trials.filter(needsFix),
        symptoms: finding.symptoms.flatMap((id) => symptoms.filter((each) => each.id === id)),
        sharedCause: causes.find(({ id }) => id === finding.sharedCause),
      }));
  })
  .toSorted(byWeight);

export type Finding = (typeof findings)[number];

export const findingsOf = (adapter: string) =>
  findings.filter((finding) => finding.adapter.id === adapter);

export const findingsWith = (symptom: string) =>
  findings.filter((finding) => finding.symptoms.some(({ id }) => id === symptom));

export const sharedCauses = causes
  .map((cause) => ({ ...cause, findings: findings.filter((each) => each.sharedCause === cause) }))
  .filter((cause) => cause.findings.length > 0);

const byTrial = groupBy(
  findings.flatMap((finding) => finding.trials.map((trial) => ({ trial, finding }))),
  ({ trial }) => trialId(trial),
);

export const findingsOn = (key: TrialKey): Finding[] =>
  (byTrial.get(trialId(key)) ?? []).map(({ finding }) => finding);
