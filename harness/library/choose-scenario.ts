import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../base/errors.ts";
import { displayPath } from "../files/read-text.ts";
import { overLimit } from "../files/yaml-file.ts";
import { unknownId } from "../input/suggest.ts";
import { selectOneScenario } from "../plan/select.ts";
import {
  loadArenas,
  loadBuiltInArena,
  loadLoneScenarioFile,
  type Arena,
} from "../scenarios/load-arenas.ts";
import { loadInlineScenario } from "../scenarios/load-scenario-file.ts";
import { scenarioId, type Scenario } from "../scenarios/scenario.ts";

let builtIn: Arena[] | undefined;
const byArena = new Map<string, Scenario[]>();

function fromName(name: string): Scenario {
  if (/\.ya?ml$/i.test(name)) {
    throw new InputError(`A scenario file is given as { file: ${JSON.stringify(name)} }.`);
  }
  // The first call runs inside a test's time limit, so it reads no more than it needs.
  const [arena = ""] = name.split("/");
  const scenarios = byArena.get(arena) ?? loadBuiltInArena(arena);
  if (scenarios.length > 0) byArena.set(arena, scenarios);
  const named = scenarios.find((each) => scenarioId(each) === name);
  return named ?? selectOneScenario((builtIn ??= loadArenas()), name);
}

function fromFile(file: string | URL, id: string | undefined): Scenario {
  const isUrl = file instanceof URL || file.startsWith("file:");
  const path = isUrl ? fileURLToPath(file) : resolve(file);
  const scenarios = loadLoneScenarioFile(path);
  const ids = scenarios.map((each) => each.id);
  const [first, second] = scenarios.filter((each) => id === undefined || each.id === id);
  if (first && !second) return first;
  if (id !== undefined) throw unknownId("scenario", id, ids);
  throw new InputError(
    first
      ? `${displayPath(path)}: has variants. Set scenario to one of: ${ids.join(", ")}.`
      : `${displayPath(path)}: holds no scenario. Give one of the files beside it.`,
  );
}

export function fromObject(given: Record<string, unknown>): Scenario {
  const errorAt = (_path: unknown, message: string) => new InputError(`scenario: ${message}`);
  const excess = overLimit(given);
  if (excess) throw errorAt([], `${excess}. Make it smaller.`);
  const { title = "An inline scenario", task = "Do the task." } = given;
  return loadInlineScenario({ value: { ...given, title, task }, errorAt });
}

/** The scenario that a caller names, points to or writes in place. */
export function chooseScenario(
  scenario: string | Record<string, unknown> | undefined,
  file: string | URL | undefined,
): Scenario {
  if (typeof scenario !== "object") {
    return file === undefined
      ? fromName(scenario ?? "transport/healthy")
      : fromFile(file, scenario);
  }
  if (file !== undefined) throw new InputError("Give an inline scenario or a file, not both.");
  return fromObject(scenario);
}
