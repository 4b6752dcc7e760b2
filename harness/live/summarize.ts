import { groupsOf, sum } from "../base/lists.ts";
import { scenarioId } from "../scenarios/scenario.ts";
import type { LiveSummary, LiveTrial } from "../schema/live.ts";

const Z_95 = 1.959964;

/** The 95% Wilson score interval of a rate seen in a sample of `size`. */
export function wilson(rate: number, size: number): [number, number] {
  const pull = Z_95 ** 2 / size;
  const centre = (rate + pull / 2) / (1 + pull);
  const half = (Z_95 * Math.sqrt((rate * (1 - rate) + pull / 4) / size)) / (1 + pull);
  return [rate === 0 ? 0 : centre - half, rate === 1 ? 1 : centre + half];
}

/** By nearest rank, so that each figure is one that was observed. */
function spread(values: number[]): LiveSummary["trialMs"] {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  return sorted.length === 0 ? null : { median: at(0.5), p95: at(0.95) };
}

function summarizeOne(trials: [LiveTrial, ...LiveTrial[]]): LiveSummary {
  const [{ adapter, mode, profile }] = trials;
  const total = (read: (trial: LiveTrial) => number) => sum(trials.map(read));
  const judged = trials.filter(({ result }) => result === "pass" || result === "fail");
  const nameOf = ({ arena, scenario }: LiveTrial) => scenarioId({ arena, id: scenario });
  const tasks = groupsOf(judged, nameOf).map((own) => {
    const passed = own.filter(({ result }) => result === "pass").length;
    return { scenario: nameOf(own[0]), passed, failed: own.length - passed };
  });
  const rates = tasks.map(({ passed, failed }) => passed / (passed + failed));
  const served = judged.some(({ callMs }) => callMs.length > 0);
  const passRate = !served ? null : sum(rates) / tasks.length;
  return {
    ...{ adapter, mode, profile },
    tasks: tasks.length,
    passed: sum(tasks.map(({ passed }) => passed)),
    failed: sum(tasks.map(({ failed }) => failed)),
    notJudged: trials.length - judged.length,
    passRate,
    interval: passRate === null ? null : wilson(passRate, tasks.length),
    unstable: tasks.filter(({ passed, failed }) => passed > 0 && failed > 0),
    trialMs: spread(judged.map(({ durationMs }) => durationMs)),
    callMs: spread(judged.flatMap(({ callMs }) => callMs)),
    requests: total(({ requests }) => requests),
    usage: {
      promptTokens: total(({ usage }) => usage.promptTokens),
      completionTokens: total(({ usage }) => usage.completionTokens),
    },
    callsWithoutUsage: total(({ callsWithoutUsage }) => callsWithoutUsage),
  };
}

/** One summary for each adapter, mode and profile that ran. */
export function summarize(trials: LiveTrial[]): LiveSummary[] {
  const ran = trials.filter(({ result }) => result !== "unsupported" && result !== "unavailable");
  const groups = groupsOf(ran, ({ adapter, mode, profile }) => [adapter, mode, profile].join());
  return groups.map(summarizeOne);
}
