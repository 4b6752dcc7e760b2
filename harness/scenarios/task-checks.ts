import type { Problem } from "../input/explain-issue.ts";
import { suggest } from "../input/suggest.ts";
import { reads } from "../prompt/reading.ts";
import type { ScenarioData } from "./scenario-schema.ts";
import { scriptsOf, tasksOf } from "./scenario.ts";
import type { Task } from "./script-schema.ts";

function taskFlaw(task: Task, data: ScenarioData): string | undefined {
  const { team } = data;
  if (team?.mechanism !== "subagent") return '"tasks" needs a team with "mechanism: subagent".';
  const { delegates } = team.lead;
  if (!delegates.includes(task.to)) {
    return `the lead has no delegate ${JSON.stringify(task.to)}. ${suggest(task.to, delegates)}`;
  }
  if (team.roles.some(({ name, script }) => name === task.to && script)) {
    return `the role "${task.to}" answers its tasks, and has a script too. Remove the script.`;
  }
  // The model tells the tasks apart, and knows that one is done, by their words alone.
  const others = [
    ...[data.task, data.instructions, ...team.roles.map(({ instructions }) => instructions)],
    ...tasksOf(data).flatMap((other) => (other === task ? [] : [other.message, other.answer])),
  ];
  const shared =
    [task.message, task.answer].find((text) => others.some((other) => reads(other, text))) ??
    (reads(task.message, task.answer) ? task.answer : undefined);
  return shared && `${JSON.stringify(shared)} is in another text of the scenario too. Reword it.`;
}

export function* taskProblems(data: ScenarioData): Generator<Problem> {
  const [, ...otherScripts] = scriptsOf(data);
  if (otherScripts.flat().some(({ tasks }) => tasks)) {
    yield { path: [], message: 'only the lead gives "tasks". Move them to the main "script".' };
  }
  for (const [index, { tasks = [] }] of data.script.entries()) {
    for (const [place, task] of tasks.entries()) {
      const message = taskFlaw(task, data);
      if (message) yield { path: ["script", index, "tasks", place], message };
    }
  }
}
