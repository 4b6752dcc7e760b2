import { join } from "node:path";
import { projectRoot } from "../../harness/base/paths.ts";
import type { Results } from "../../harness/schema/results.ts";
import { Dataset } from "../data/dataset.ts";
import { checkPage } from "./check-page.ts";
import { unexplainedFailures } from "./coverage.ts";
import { listPages, readPage } from "./read-page.ts";

export interface ContentReport {
  /** Claims that are false or malformed, each naming its page. */
  problems: string[];
  /** Default failures that no Finding on their adapter's page covers. */
  unexplained: string[];
  held: number;
  unmeasured: number;
}

/** Checks the prose against the results, without rendering anything. */
export async function checkContent(
  results: Results,
  options: { adapters?: string[] | undefined; content?: string; isOlder?: boolean } = {},
): Promise<ContentReport> {
  const { adapters, content = join(projectRoot, "content") } = options;
  const data = new Dataset(results, options.isOlder);
  const wanted = (id: string | undefined) => !adapters || adapters.includes(id ?? "");
  const files = listPages(content).filter(({ adapter }) => wanted(adapter));
  const pages = await Promise.all(files.map((file) => readPage(content, file)));
  const checked = pages.map((page) => checkPage(data, page));
  const claims = checked.flatMap((page) => page.claims);
  return {
    problems: checked.flatMap((page) => page.problems),
    unexplained: data.adapters
      .filter(({ id }) => wanted(id))
      .flatMap(({ id }) => unexplainedFailures(data, id, checked)),
    held: claims.filter(({ state }) => state === "holds").length,
    unmeasured: claims.filter(({ state }) => state === "unmeasured").length,
  };
}
