import { groupsOf } from "../base/lists.ts";
import type { PlannedTrial } from "../plan/plan.ts";
import type { Scenario } from "../scenarios/scenario.ts";

/** Such a worker ends at the first gap between its trials, so no others should come between them. */
export const sharesShortLivedWorker = ({ killAtPause, followUp }: Scenario) =>
  Boolean(killAtPause || followUp?.newProcess);

/** Trials of one group can share a short-lived worker or a reused process, so they run together. */
function groupOf({ scenario }: PlannedTrial): number {
  if (scenario.killAtPause) return 0;
  return scenario.followUp?.newProcess ? 1 : 2;
}

const isHardened = ({ key }: PlannedTrial) => key.profile === "hardened";

/**
 * The order of one adapter's trials. Long waits start first, and the others run while they pass.
 * A default is always ahead of its hardened trial, which may wait for its verdict.
 */
export function inRunOrder(own: PlannedTrial[]): PlannedTrial[] {
  return own.toSorted(
    (a, b) =>
      Number(b.scenario.slow) - Number(a.scenario.slow) ||
      groupOf(a) - groupOf(b) ||
      Number(isHardened(a)) - Number(isHardened(b)),
  );
}

/**
 * The order in which adapters are loaded. Those whose ids begin alike wait alike, and each wait
 * holds a process. So they are spread over the run, where others can work while they wait.
 */
export function inLoadOrder<T extends { id: string }>(adapters: T[]): T[] {
  const families = groupsOf(adapters, ({ id }) => id.replace(/-.*/, ""));
  return families
    .flatMap((family, place) =>
      family.map((adapter, rank) => {
        const share = family.length > 1 ? rank / family.length : place / families.length;
        return { adapter, share };
      }),
    )
    .sort((a, b) => a.share - b.share)
    .map(({ adapter }) => adapter);
}
