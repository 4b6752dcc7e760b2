import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These measure or build a site, so each takes far longer than its size suggests. */
const SLOWEST = [
  "site/site",
  "flows/build",
  "history/releases",
  "harness/scenario-range",
  "harness/results-folder",
  "flows/publish",
  "harness/contract",
  "harness/release-1",
].map((name) => `/tests/${name}.test.ts`);

const isSlow = ({ moduleId }: TestSpecification) => SLOWEST.some((end) => moduleId.endsWith(end));

/**
 * In a new clone, Vitest knows no times and starts the largest files first. A slow one that starts
 * last would run alone at the end.
 */
export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    return [...sorted.filter(isSlow), ...sorted.filter((file) => !isSlow(file))];
  }
}
