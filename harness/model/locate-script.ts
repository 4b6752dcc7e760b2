import { textOf } from "../prompt/prompt.ts";
import { normalize, type Reading } from "../prompt/reading.ts";
import { scriptFor, tasksOf, type Scenario } from "../scenarios/scenario.ts";
import type { Script, Task } from "../scenarios/script-schema.ts";

export interface Part {
  role: string | undefined;
  turn: number;
  script: Script;
}

/** The task that a role was told last, since a framework may keep earlier ones in its history. */
export function taskGiven(scenario: Scenario, role: string, reading: Reading): Task | undefined {
  const own = tasksOf(scenario).filter(({ to }) => to === role);
  if (own.length === 0) return undefined;
  const told = normalize(reading.lines().join("\n"));
  const placeOf = ({ message }: Task) => told.lastIndexOf(normalize(message));
  return own.filter((task) => placeOf(task) >= 0).sort((a, b) => placeOf(b) - placeOf(a))[0];
}

/**
 * The script that a request calls for. In a team it is that of the role whose instructions come
 * first, since a framework may quote other roles' instructions further down.
 */
export function locateScript(scenario: Scenario, reading: Reading): Part {
  const { team, followUp, instructions, script } = scenario;
  if (followUp && reading.shows(followUp.task)) {
    return { role: undefined, turn: 2, script: followUp.script };
  }
  if (!team) return { role: undefined, turn: 1, script };

  const system = reading.prompt.messages.filter(({ role }) => role === "system");
  const text = normalize(`${textOf(system)}\n${reading.text}`);
  const lead = { name: team.lead.name, instructions, script };
  const [first] = [lead, ...team.roles]
    .map((role) => ({ role, place: text.indexOf(normalize(role.instructions)) }))
    .filter(({ place }) => place >= 0)
    .sort((a, b) => a.place - b.place);
  const role = first?.role ?? lead;
  const steps = role.script ?? scriptFor(taskGiven(scenario, role.name, reading));
  return { role: role.name, turn: 1, script: steps };
}
