import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { once } from "../../harness/base/once.ts";
import { projectRoot } from "../../harness/base/paths.ts";
import { chooseBaseline } from "../../harness/probe-report/choose-baseline.ts";
import { reportOf } from "../../harness/probe-report/report.ts";
import { commandTarget } from "../../harness/probe/command-target.ts";
import type { ProbeOptions } from "../../harness/probe/options.ts";
import { probe as runProbe } from "../../harness/probe/probe.ts";
import { loadResults } from "../../harness/results/load.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import { LESS_OPTIMIZING } from "../../harness/workers/kits/typescript/v8-tuning.ts";
import type { Running } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { inProcess } from "../support/in-process.ts";

export const example = (name: string) => join(projectRoot, "examples", "probe", name);

export const fixture = (name: string) => join(projectRoot, "tests", "probe", "agents", name);

/** In scope for a small agent: `ask` posts one request, and `say` prints a reply's text. */
const PRELUDE = `
  import * as fs from "node:fs";
  import { setFlagsFromString } from "node:v8";
  for (const flag of ${JSON.stringify(LESS_OPTIMIZING)}) setFlagsFromString(flag);
  const ask = (body = {}) => fetch(process.env.OPENAI_BASE_URL + "/chat/completions", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ model: "gpt-4o-mini", messages: [{ role: "user", content: "Hi" }], ...body }),
  });
  const say = async (response) => console.log((await response.json()).choices[0].message.content);
`;

export function agent(source: string): string[] {
  return [process.execPath, join(folderWith({ "agent.mjs": PRELUDE + source }), "agent.mjs")];
}

export async function probe(
  flags: string[],
  command: string[],
  { via = inProcess, ...options }: Running = {},
) {
  const out = folderWith();
  const run = await via(["probe", "--out", out, ...flags, "--", ...command], options);
  const trials = existsSync(join(out, "results.json")) ? loadResults(out).trials : [];
  return {
    ...{ run, out, trials },
    seen: Object.fromEntries(trials.map((t) => [t.scenario, `${t.verdict} ${t.outcome}`])),
    read: (name: string) => readFileSync(resolve(out, name), "utf8"),
  };
}

export const builtIn = once(() => loadArenas());
export const ownBaseline = once(() => chooseBaseline(undefined));

/** The same probe without the command line, for tests of what it finds and does not print. */
export async function probeHere(command: string[], given: Partial<ProbeOptions>) {
  const model = "gpt-4o-mini";
  const options: ProbeOptions = {
    ...{ target: commandTarget({ command, model }), model, out: folderWith() },
    ...{ tool: [], answerTool: [], patient: false, startup: 120, jobs: 16, ...given },
  };
  const nothing = () => undefined;
  const progress = { notify: nothing, begin: nothing, started: nothing, finished: nothing };
  const arenas = given.scenarios ? loadArenas(given.scenarios, { anyMode: true }) : builtIn();
  const probed = await runProbe(arenas, options, progress);
  const { rows } = reportOf(probed, { baseline: { adapters: [], trials: [] } });
  const seen = rows.map(({ id, standing, trial }) => [
    id.split("/")[1],
    [standing, trial?.outcome].filter(Boolean).join(" "),
  ]);
  return {
    probed,
    seen: Object.fromEntries(seen) as Record<string, string>,
    row: (name: string) => rows.find(({ id }) => id.endsWith(`/${name}`))!,
  };
}
