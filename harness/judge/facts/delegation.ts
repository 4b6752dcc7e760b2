import { taskGiven } from "../../model/locate-script.ts";
import { Reading } from "../../prompt/reading.ts";
import { tasksOf } from "../../scenarios/scenario.ts";
import type { Facts } from "../../schema/facts.ts";
import type { TrialRecord } from "../record.ts";

export function taskFacts({ scenario, served }: TrialRecord): Facts {
  const tasks = tasksOf(scenario);
  if (tasks.length === 0) return {};
  const runs = served.flatMap(({ event, prompt }) => {
    const reading = new Reading(prompt);
    const task = taskGiven(scenario, event.script?.role ?? "", reading);
    // A request that holds the answer already belongs to the run that gave it.
    return task && !reading.shows(task.answer) ? task : [];
  });
  const done = new Set(runs).size;
  return { tasksRepeated: runs.length - done, tasksNotDone: tasks.length - done };
}

export function delegationFacts({ scenario, served, toolRuns }: TrialRecord): Facts {
  if (!scenario.team) return {};
  const rolesReached = new Set(served.map(({ event }) => event.script?.role)).size;
  const delegate = scenario.script.at(-1)?.delegate;
  const first = delegate && served.find(({ event }) => event.script?.role === delegate.to);
  if (!first) return { rolesReached };
  const reading = new Reading(first.prompt);
  return {
    rolesReached,
    delegateSawTask: reading.shows(scenario.task),
    delegateSawMessage: reading.shows(delegate.message),
    delegateSawInstructions: reading.shows(scenario.instructions),
    delegateSawToolResults:
      toolRuns.length > 0 && toolRuns.every((run) => reading.shows(run.result)),
  };
}
