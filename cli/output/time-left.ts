/** With less than this to go by, the estimate would be noise. */
const LEAST_MS = 10_000;
const LEAST_SHARE = 0.02;

export interface Standing {
  /** How long trials with no long wait have been running. */
  elapsedMs: number;
  /** How many trials have run to their end. */
  ended: number;
  /** Trials that are sure to run, and have not begun. */
  waiting: number;
  /** For each trial that is running, the time until its deadline. */
  deadlinesMs: readonly number[];
}

const roughly = (ms: number) =>
  ms < 90_000 ? `${Math.max(5, Math.ceil(ms / 5000) * 5)} s` : `${Math.round(ms / 60_000)} min`;

/**
 * Such as "about 4 min left". Undefined while there is too little to go by. The pace is that of the
 * whole run, because the adapters take turns, and for minutes all that are loaded may only wait.
 */
export function timeLeft({ elapsedMs, ended, waiting, deadlinesMs }: Standing): string | undefined {
  if (waiting === 0) {
    return deadlinesMs.length > 0 ? `at most ${roughly(Math.max(...deadlinesMs))} left` : undefined;
  }
  if (elapsedMs < LEAST_MS || ended < waiting * LEAST_SHARE) return undefined;
  return `about ${roughly(((waiting + deadlinesMs.length) * elapsedMs) / ended)} left`;
}
