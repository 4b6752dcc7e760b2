import { needsFix } from "../../harness/schema/optional-trial.ts";
import type { Trial } from "../../harness/schema/results.ts";
import { hardeningOf } from "../data/cases.ts";
import type { Dataset } from "../data/dataset.ts";
import { findingsIn, placeOf, type CheckedFinding, type CheckedPage } from "./check-page.ts";
import { elementsIn, textOf } from "./tree.ts";

export interface KnownIds {
  symptoms: string[];
  causes: string[];
}

const messagesFor = (
  page: CheckedPage,
  faultsOf: (finding: CheckedFinding) => (string | false)[],
) =>
  findingsIn(page).flatMap((finding) =>
    faultsOf(finding)
      .filter((fault) => fault !== false)
      .map((fault) => `${placeOf(page.path, finding.element)}: ${fault}`),
  );

/** Findings that name what does not exist, or that would share an address. */
export function malformedFindings(page: CheckedPage, known: KnownIds): string[] {
  const ids = findingsIn(page).flatMap(({ id, formerly }) => [id, ...formerly]);
  ids.push(...page.matter.retired);
  return messagesFor(page, ({ id, formerly, symptoms, sharedCause, opening }) => [
    ...[id, ...formerly]
      .filter((each) => ids.indexOf(each) !== ids.lastIndexOf(each))
      .map((each) => `The id "${each}" is used twice on this page.`),
    id === "index" && 'The id "index" is the address of the framework itself.',
    ...symptoms
      .filter((each) => !known.symptoms.includes(each))
      .map((each) => `There is no symptom "${each}". content/symptoms.yaml lists them.`),
    sharedCause !== undefined &&
      !known.causes.includes(sharedCause) &&
      `There is no file content/causes/${sharedCause}.mdx.`,
    elementsIn(opening).some(({ type }) => type === "Cause" || type === "Advice") &&
      "Put <Cause> and <Advice> on lines of their own, after a blank line.",
  ]);
}

/** Findings of a fail or a warn that leave out something that a reader needs. */
export function incompleteFindings(data: Dataset, page: CheckedPage): string[] {
  const isLeft = (trial: Trial) => !["fixed", "unmeasured"].includes(hardeningOf(data, trial));
  return messagesFor(page, ({ trials, symptoms, sharedCause, opening, cause, advice }) => {
    const flawed = trials.filter(needsFix);
    if (flawed.length === 0) return [];
    return [
      symptoms.length === 0 && "Name its symptoms, from content/symptoms.yaml.",
      textOf(opening) === "" && "Begin with what happens to the user.",
      cause.length === 0 && !sharedCause && "Give it a <Cause>, or a sharedCause.",
      advice.length === 0 &&
        flawed.some(isLeft) &&
        "No measured fix covers all of its trials, so give it an <Advice>.",
    ];
  });
}
