import { join } from "node:path";
import { installedVersion } from "../../harness/base/code-digest.ts";
import { hashFile, hashFolder, hashOf } from "../../harness/base/hash.ts";
import { projectRoot } from "../../harness/base/paths.ts";
import { cachedValues } from "../../harness/files/cached-values.ts";
import type { Results } from "../../harness/schema/results.ts";
import { Dataset } from "../data/dataset.ts";
import { incompleteFindings, malformedFindings } from "./check-findings.ts";
import { checkPage } from "./check-page.ts";
import { unexplainedErrors, unexplainedFailures } from "./coverage.ts";
import { readMeanings } from "./error-meanings.ts";
import { listPages, readPage, type PageFile } from "./read-page.ts";
import { readSymptoms } from "./symptoms.ts";

export interface ContentReport {
  /** Claims that are false or malformed, each naming its page. */
  problems: string[];
  /** Default failures that no Finding on their adapter's page covers. */
  unexplained: string[];
  /** Findings that lack a symptom, a cause or a word on what to do, and errors with no meaning. */
  incomplete: string[];
  held: number;
  unmeasured: number;
  /** The compiled MDX of each page that was read, by its path. */
  compiledPages: Record<string, string>;
}

const OWN_CONTENT = join(projectRoot, "content");

/** To compile the pages takes several seconds, so the result is kept until one of them changes. */
async function readPages(content: string, files: PageFile[]) {
  const cache = cachedValues<string>("pages", () =>
    hashOf(
      files.map(({ path }) => [path, hashFile(join(content, path))]),
      hashFolder(import.meta.dirname),
      installedVersion("@mdx-js/mdx"),
    ),
  );
  const pages = await Promise.all(files.map((file) => readPage(content, file, cache.values)));
  if (content === OWN_CONTENT) cache.save();
  return { pages, compiledPages: cache.values };
}

/** Checks the prose against the results, without rendering anything. */
export async function checkContent(
  results: Results,
  options: { adapters?: string[] | undefined; content?: string; isOlder?: boolean } = {},
): Promise<ContentReport> {
  const { adapters, content = OWN_CONTENT } = options;
  const data = new Dataset(results, options.isOlder);
  const wanted = (id: string | undefined) => !adapters || adapters.includes(id ?? "");
  const all = listPages(content);
  const files = all.filter(({ adapter, cause }) => cause ?? wanted(adapter));
  const { pages, compiledPages } = await readPages(content, files);
  const checked = pages.map((page) => checkPage(data, page));
  const claims = checked.flatMap((page) => page.claims);
  const known = {
    symptoms: readSymptoms(OWN_CONTENT).map(({ id }) => id),
    causes: all.flatMap(({ cause }) => cause ?? []),
  };
  const ids = data.adapters.map(({ id }) => id).filter(wanted);
  const meaningOf = readMeanings(OWN_CONTENT);
  const held = claims.filter(({ state }) => state === "holds").length;
  return {
    problems: checked.flatMap((page) => [...page.problems, ...malformedFindings(page, known)]),
    unexplained: ids.flatMap((id) => unexplainedFailures(data, id, checked)),
    incomplete: [
      ...checked.flatMap((page) => incompleteFindings(data, page)),
      ...ids.flatMap((id) => unexplainedErrors(data, id, checked, meaningOf)),
    ],
    compiledPages,
    held,
    unmeasured: claims.length - held,
  };
}
