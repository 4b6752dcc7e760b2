import { type Command } from "commander";
import { loadComparable } from "../../harness/compare/comparable.ts";
import { displayPath } from "../../harness/files/read-text.ts";
import { unknownId } from "../../harness/input/suggest.ts";
import { predates } from "../../harness/plan/catalog.ts";
import { loadResults } from "../../harness/results/load.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import type { Results } from "../../harness/schema/results.ts";
import type { SiteOptions } from "../../harness/site/build-site.ts";
import { printable, seconds } from "../../harness/terminal/text.ts";
import { checkContent } from "../../src/claims/check-content.ts";
import { notify, reportErrors } from "../output/stderr.ts";

interface Options extends Omit<SiteOptions, "since" | "isOlder"> {
  since?: string;
  check: boolean;
  adapter?: string[];
}

/** The prose does not hold on these results. */
class ProseError extends Error {
  constructor(readonly failures: string[]) {
    super(failures.join("\n"));
  }
}

async function checkProse(results: Results, { adapter, strict }: Options, isOlder: boolean) {
  const report = await checkContent(results, { adapters: adapter, isOlder });
  const { problems, unexplained, incomplete, held, unmeasured, compiledPages } = report;
  const failures = strict ? [...problems, ...unexplained, ...incomplete] : problems;
  if (failures.length > 0) throw new ProseError(failures);
  return { compiledPages, claims: `${held} claims hold, and ${unmeasured} are not measured.` };
}

export async function run(options: Options, command: Command): Promise<void> {
  if (options.adapter && !options.check) {
    command.error("--adapter only narrows --check. Add --check, or leave --adapter out.");
  }
  const began = Date.now();
  const results = loadResults(options.results);
  const since = options.since === undefined ? undefined : loadComparable(options.since);
  const known = results.catalog.adapters.map(({ id }) => id);
  const stray = options.adapter?.find((id) => !known.includes(id));
  if (stray !== undefined) throw unknownId("adapter", stray, known);

  const isOlder = predates(results.catalog, loadArenas());
  const checkedPages = async () => {
    const { claims, compiledPages } = await checkProse(results, options, isOlder);
    console.error(`${claims} Building the site from ${results.trials.length} trials.`);
    return compiledPages;
  };
  try {
    if (options.check) return console.log((await checkProse(results, options, isOlder)).claims);
    const { buildSite } = await import("../../harness/site/build-site.ts");
    const failure = await buildSite(results, { ...options, since, isOlder }, checkedPages, notify);
    if (failure !== undefined) return reportErrors([`${failure}\nAny earlier site is unchanged.`]);
  } catch (error) {
    if (!(error instanceof ProseError)) throw error;
    reportErrors(error.failures);
    return console.error(
      "Nothing was built. Fix each page, or measure again if the results are old.",
    );
  }
  console.log(printable(`Built ${displayPath(options.out)} in ${seconds(Date.now() - began)}.`));
}
