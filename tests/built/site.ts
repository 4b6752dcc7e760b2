import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { displayPath } from "../../harness/files/read-text.ts";
import type { Results } from "../../harness/schema/results.ts";
import { readMarker } from "../../harness/site/out-folder.ts";
import { executablePath } from "../site/browser.ts";

export const folder = resolve(process.env.WIREBENCH_DIST || "dist");

if (!readMarker(folder)) {
  throw new Error(
    `There is no built site in ${displayPath(folder)}. Run "npm run build", or name its folder in WIREBENCH_DIST.`,
  );
}
if (!executablePath) throw new Error("Put Chromium on PATH, or name it in WIREBENCH_CHROMIUM.");

export const read = (path: string) => readFileSync(join(folder, path), "utf8");

export const results: Results = JSON.parse(read("data/results.json"));

export const measured = new Set(
  results.trials.map(({ arena, scenario }) => `${arena}/${scenario}`),
);

/** False after a run with --skip-slow, which sees no endless loop, timeout or lasting rate limit. */
export const hasSlow = measured.has("accounting/runaway-loop");
