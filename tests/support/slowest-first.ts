import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Each of these takes far longer than its size suggests. */
const SLOWEST = [
  // These start git hundreds of times, which costs far less while the test's process is small.
  "flows/publish",
  "flows/bump",
  "site/site",
  "flows/build",
  "history/releases",
  "harness/scenario-range",
  "harness/results-folder",
  "harness/contract",
  "harness/release-1",
].map((name) => `/tests/${name}.test.ts`);

function placeOf({ moduleId }: TestSpecification): number {
  const place = SLOWEST.findIndex((end) => moduleId.endsWith(end));
  return place < 0 ? SLOWEST.length : place;
}

/**
 * In a new clone, Vitest knows no times and starts the largest files first. A slow one that starts
 * last would run alone at the end.
 */
export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => placeOf(a) - placeOf(b));
  }
}
