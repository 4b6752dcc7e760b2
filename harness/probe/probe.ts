import { InputError } from "../base/errors.ts";
import type { Progress } from "../engine/progress.ts";
import { displayPath } from "../files/read-text.ts";
import { describeCatalog, describeScenario } from "../plan/catalog.ts";
import { loadAdapters } from "../plan/load-adapters.ts";
import { selectOneScenario } from "../plan/select.ts";
import { commitResults, earlierResults, withFolder } from "../results/results-folder.ts";
import { collectRun, judgedRow, notRunRow, type ResultRow } from "../results/rows.ts";
import { TraceStore } from "../results/trace-store.ts";
import { inOrder } from "../results/update.ts";
import { loadArenas, type Arena } from "../scenarios/load-arenas.ts";
import { scenarioId, type Scenario } from "../scenarios/scenario.ts";
import { frameworkSchema, type MeasuredAdapter } from "../schema/adapter.ts";
import type { Catalog, Results } from "../schema/results.ts";
import type { Trace } from "../schema/trace.ts";
import type { Agent } from "./agent.ts";
import { adapterRecord, describeAgent } from "./describe-agent.ts";
import { judgeRun, missedThePoint, traceOf } from "./judge-run.ts";
import { learn } from "./learn.ts";
import type { ProbeOptions } from "./options.ts";
import { chooseScenarios, CONTROL, keyOf, planTrial, PROBE_ID, type ProbeTrial } from "./plan.ts";
import type { Run } from "./run-once.ts";
import { runTrials } from "./run-trials.ts";
import type { Target } from "./target.ts";

/** What became of one scenario. */
export interface Finding {
  scenario: Scenario;
  result: ResultRow;
  trace?: Trace;
}

export interface Probed {
  target: Target;
  agent: Agent;
  findings: Finding[];
  results: Results;
}

function findingOf(planned: ProbeTrial, run: Run | undefined, agent: Agent, store: TraceStore) {
  const { key, scenario } = planned;
  const skipped = run ? missedThePoint(scenario, run) : planned.skipped;
  if (!run || skipped !== undefined) {
    return { scenario, result: notRunRow(key, "unsupported", skipped ?? "") };
  }
  const trace = traceOf(planned, run, agent);
  const judgement = judgeRun(planned, run, trace, agent);
  // The probe cannot tell when an agent has changed, so its traces are never reused.
  const path = store.save(trace, PROBE_ID);
  return { scenario, trace, result: judgedRow(key, judgement, path) };
}

/** The whole catalog, which the site's pages refer to, with the probe's scenarios as they were run. */
function catalogFor(arenas: Arena[], record: MeasuredAdapter, plan: ProbeTrial[]): Catalog {
  const catalog = describeCatalog(loadAdapters(), arenas);
  const asRun = new Map(
    plan.map(({ scenario, key }) => {
      const modes = [...new Set([key.mode, ...scenario.modes])];
      return [scenarioId(scenario), describeScenario({ ...scenario, modes })];
    }),
  );
  return {
    ...catalog,
    adapters: [{ id: record.id, ...frameworkSchema.parse(record) }, ...catalog.adapters],
    scenarios: catalog.scenarios.map((each) => asRun.get(scenarioId(each)) ?? each),
    trials: catalog.trials + plan.length,
  };
}

function earlierProbe(out: string): Results | undefined {
  const earlier = earlierResults(out);
  if (!earlier || earlier.adapters.every(({ id }) => id === PROBE_ID)) return earlier;
  throw new InputError(
    `${displayPath(out)} holds a measure's results, which a probe would replace. Choose another --out.`,
  );
}

/** Runs the user's agent through the faults, and stores the results. */
export async function probe(options: ProbeOptions, progress: Progress): Promise<Probed> {
  const { notify } = progress;
  const { out, target } = options;
  const arenas = loadArenas();
  const chosen = chooseScenarios(arenas, options);
  earlierProbe(out);
  const context = { options, startup: options.startup };

  notify(`Running ${target.label} with a healthy provider`);
  const { agent, control } = await learn(selectOneScenario(arenas, CONTROL), chosen, context);
  for (const sentence of describeAgent(agent)) notify(sentence);
  const healthy = { key: keyOf(control.scenario, agent), scenario: control.scenario };
  const trials = chosen.map((scenario) => planTrial(scenario, agent, options));
  const runnable = trials.filter(({ skipped }) => skipped === undefined);
  if (trials.length > 0 && runnable.length === 0) {
    const reasons = [...new Set(trials.map(({ skipped }) => `  ${skipped}`))].join("\n");
    throw new InputError(`None of those scenarios can be judged on this agent:\n${reasons}`);
  }

  return withFolder(out, notify, async () => {
    const earlier = earlierProbe(out);
    const runs = await runTrials(runnable, agent, context, progress);
    runs.set(healthy, control.run);
    const plan = [healthy, ...trials];
    const store = new TraceStore(out);
    const findings: Finding[] = plan.map((trial) =>
      findingOf(trial, runs.get(trial), agent, store),
    );
    const record = adapterRecord(agent, target);
    const rows = findings.map(({ result }) => result);
    const measurements = inOrder(collectRun(catalogFor(arenas, record, plan), [record], rows));
    const keys = plan.map(({ key }) => key);
    const results = commitResults(out, measurements, earlier, keys);
    return { target, agent, findings, results };
  });
}
