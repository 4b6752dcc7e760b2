import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { execaNode } from "execa";
import { z } from "zod";
import { InputError } from "../base/errors.ts";
import { currentHistories } from "../history/current-history.ts";
import type { Results } from "../schema/results.ts";
import { Unavailable, type Notify } from "../toolchains/toolchain.ts";
import { LESS_OPTIMIZING } from "../workers/kits/typescript/v8-tuning.ts";
import { auditSite } from "./audit.ts";
import type { HandOver } from "./hand-over.ts";
import { checkOutFolder, publish } from "./out-folder.ts";
import { packFurtherRows } from "./pack-rows.ts";
import { packTraces } from "./pack-traces.ts";
import { siteModules } from "./packages.ts";
import { inWorkspace } from "./workspace.ts";

export interface SiteOptions extends Pick<HandOver, "since"> {
  results: string;
  out: string;
  base: string;
  site?: string;
  repository?: string;
  /** The results are from before some scenario that the prose names. */
  isOlder: boolean;
  strict: boolean;
  /** Leave most timelines and table rows for the browser to load. */
  compact?: boolean;
}

type CheckProse = () => Promise<HandOver["compiledPages"]>;

const MOST_PROBLEMS = 20;
/** Well before a site with everything written out would break its budgets. */
const COMPACT_FROM_TRIALS = 5000;
const failureSchema = z.object({ name: z.string(), message: z.string() });

/**
 * Builds the site and puts it in place. Returns why it could not, if so. `checkProse` runs while
 * Astro bundles the site's code, and no page is rendered if it throws.
 */
export async function buildSite(
  results: Results,
  options: SiteOptions,
  checkProse: CheckProse,
  notify: Notify,
): Promise<string | undefined> {
  checkOutFolder(options.out);
  let nodeModules: string;
  try {
    nodeModules = await siteModules(notify);
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    return `The site's packages could not be installed. ${error.message}`;
  }
  return inWorkspace(nodeModules, (root) => buildIn(root, results, options, checkProse));
}

async function buildIn(
  root: string,
  results: Results,
  options: SiteOptions,
  checkProse: CheckProse,
): Promise<string | undefined> {
  const isCompact = options.compact ?? results.trials.length > COMPACT_FROM_TRIALS;
  const handOverFile = join(root, "hand-over.json");
  // The workspace's copy, since only there does "astro" resolve.
  const astro = execaNode(join(root, "harness", "site", "run-astro.js"), {
    cwd: root,
    // A page's garbage dies young, and is cheapest to free while it is still in this space.
    nodeOptions: ["--min-semi-space-size=32", "--max-semi-space-size=64", ...LESS_OPTIMIZING],
    ipc: true,
    reject: false,
    env: {
      ASTRO_TELEMETRY_DISABLED: "1",
      NODE_ENV: "production",
      WIREBENCH_RESULTS: resolve(options.results),
      WIREBENCH_HAND_OVER: handOverFile,
      WIREBENCH_OLDER: options.isOlder ? "yes" : "",
      WIREBENCH_COMPACT: isCompact ? "yes" : "",
      WIREBENCH_BASE: options.base,
      WIREBENCH_SITE: options.site ?? "",
      WIREBENCH_REPOSITORY: options.repository ?? "",
    },
  });
  const packed = join(root, "packed");
  try {
    const compiledPages = await checkProse();
    const handOver: HandOver = {
      since: options.since,
      compiledPages,
      histories: [...currentHistories()],
    };
    writeFileSync(handOverFile, JSON.stringify(handOver));
    // If Astro has already failed, its own result says why.
    astro.sendMessage("written").catch(() => undefined);
    await packTraces(results, options.results, packed);
  } catch (error) {
    astro.kill();
    await astro;
    throw error;
  }
  const { failed, ipcOutput, stderr, shortMessage } = await astro;
  if (failed) {
    const failure = failureSchema.safeParse(ipcOutput.at(0)).data;
    if (failure?.name === "InputError") throw new InputError(failure.message);
    const cause =
      failure?.message ?? (stripVTControlCharacters(stderr).slice(-2000) || shortMessage);
    return `Astro could not build the site: ${cause}`.replaceAll(`${root}/`, "");
  }
  const built = join(root, "dist");
  mkdirSync(join(built, "data"), { recursive: true });
  if (existsSync(join(packed, "traces"))) {
    renameSync(join(packed, "traces"), join(built, "data", "traces"));
  }
  if (isCompact) packFurtherRows(built, options.base);
  const problems = options.strict ? auditSite(built, options.base).problems : [];
  if (problems.length > 0) return problems.slice(0, MOST_PROBLEMS).join("\nerror: ");
  await publish(built, options.out, options.base);
  return undefined;
}
