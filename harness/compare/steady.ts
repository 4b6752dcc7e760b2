import type { Results, Trial } from "../schema/results.ts";
import { matcherFor } from "../schema/scenario-pattern.ts";
import { trialKey, type Outcome, type TrialKey, type Verdict } from "../schema/vocabulary.ts";

export const COUNTS = ["attempts", "modelCalls", "toolRuns", "promptTokens"] as const;

/** What a rerun must reproduce. A count that chance or the machine can change is null. */
export interface Steady extends Record<(typeof COUNTS)[number], number | null> {
  outcome: Outcome;
  verdict: Verdict;
}

export interface ComparedTrial extends TrialKey, Steady {
  /** Results have these two, and a baseline does not. */
  reason?: string;
  trace?: string | null;
}

export interface Comparable {
  adapters: { id: string; name: string; packages: Record<string, string> }[];
  trials: ComparedTrial[];
}

export function steadyTrial(trial: Trial, randomTextIn: string[]): ComparedTrial {
  const { outcome, verdict, reason, trace, facts } = trial;
  // A run that the deadline cut short got as far as its random backoff let it. One that overflowed
  // Python's stack got as far as that version allows, which can be the middle of a request.
  const overflowed = trial.attempts > 0 && /maximum recursion depth/.test(facts.error ?? "");
  const count = (value: number) => (outcome === "hung" || overflowed ? null : value);
  // A stack trace is worded by the runtime, and grows with the depth of the event loop's own calls.
  const sentStack = facts.feedbackLeaksStack === true || facts.toolErrorSent === "stack";
  const name = `${trial.arena}/${trial.scenario}`;
  const sentRandomText = randomTextIn
    .map(matcherFor)
    .some((it) => it.test(name) || it.test(`${trial.api}:${name}`));
  // Two tasks race for one sub-agent, and either may be the one that has to be given again.
  const tasksRaced = facts.tasksRepeated !== undefined && facts.repeatedSteps !== 0;
  const tokensVary = sentStack || sentRandomText || tasksRaced || facts.sentParserError;
  return {
    ...trialKey(trial),
    ...{ outcome, verdict, reason, trace },
    attempts: facts.retriedDuringFault ? null : count(trial.attempts),
    modelCalls: count(trial.modelCalls),
    // One call's error races the start of the calls beside it.
    toolRuns: facts.raisedDuringBatch ? null : count(trial.toolRuns),
    promptTokens: tokensVary ? null : count(trial.promptTokens),
  };
}

/** Results without their times, and without bytes, which count the machine's paths. */
export function steadyPart({ adapters, trials }: Results): Comparable {
  const random = new Map(adapters.map(({ id, randomTextIn }) => [id, randomTextIn]));
  const races = new Map(adapters.map(({ id, racesIn = [] }) => [id, racesIn.map(matcherFor)]));
  // Not even the verdict of such a trial is sure to come again.
  const isRaced = ({ adapter, arena, scenario }: Trial) =>
    races.get(adapter)?.some((each) => each.test(`${arena}/${scenario}`));
  return {
    adapters: adapters.map(({ id, name, packages }) => ({ id, name, packages })),
    trials: trials
      .filter((trial) => !isRaced(trial))
      .map((trial) => steadyTrial(trial, random.get(trial.adapter) ?? [])),
  };
}
