import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Each takes far longer than its size suggests. Those that mostly wait are kept apart. */
const SLOWEST = [
  // These start git hundreds of times, which costs far less while the test's process is small.
  "flows/publish",
  "flows/bump",
  "site/site",
  "flows/build",
  "history/releases",
  "harness/scenario-range",
  "harness/bump",
  "harness/results-folder",
  "harness/release-1",
  "harness/contract",
  "harness/fingerprints",
  "harness/check-worker",
  "library/pytest-plugin",
  "site/snippets",
  "adapters/real-frameworks",
  "probe/clients",
  "input/built-in-cache",
  "harness/steady-workers",
  "harness/maven-toolchain",
  "library/memory",
  "adapters/reported-usage",
  "harness/start-up",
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
