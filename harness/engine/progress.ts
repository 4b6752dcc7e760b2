import type { Scenario } from "../scenarios/scenario.ts";
import type { TrialKey } from "../schema/vocabulary.ts";

export interface Keyed {
  key: TrialKey;
  scenario: Pick<Scenario, "deadline" | "slow">;
}

/** What a run tells whoever is watching it. */
export interface Progress {
  notify: (message: string) => void;
  /** `unsure` are the trials that may not have to run. */
  begin(total: number, unsure?: ReadonlySet<Keyed>): void;
  started(trial: Keyed): void;
  finished(trial: Keyed): void;
}
