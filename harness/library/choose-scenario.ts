import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../base/errors.ts";
import { displayPath } from "../files/read-text.ts";
import { overLimit } from "../files/yaml-file.ts";
import { unknownId } from "../input/suggest.ts";
import { selectOneScenario } from "../plan/select.ts";
import { loadArenas, loadLoneScenarioFile, type Arena } from "../scenarios/load-arenas.ts";
import { loadInlineScenario } from "../scenarios/load-scenario-file.ts";
import type { Scenario } from "../scenarios/scenario.ts";

let builtIn: Arena[] | undefined;

function fromName(name: string): Scenario {
  if (/\.ya?ml$/i.test(name)) {
    throw new InputError(`A scenario file is given as { file: ${JSON.stringify(name)} }.`);
  }
  return selectOneScenario((builtIn ??= loadArenas()), name);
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
