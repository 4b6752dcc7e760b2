import { existsSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { InputError } from "../base/errors.ts";
import { once } from "../base/once.ts";
import { harnessRoot, projectRoot } from "../base/paths.ts";
import { listFolder } from "../files/folder.ts";
import { displayPath } from "../files/read-text.ts";
import { parseYaml } from "../files/yaml-file.ts";
import type { ArenaInfo } from "../schema/results.ts";
import { idSchema } from "../schema/vocabulary.ts";
import { withCachedFiles, type Reuse } from "./built-in-cache.ts";
import { checkScenarioFile, layerAt, withTools, type ScenarioPlace } from "./load-scenario-file.ts";
import { readScenarioYaml } from "./read-scenario-yaml.ts";
import { arenaFileSchema } from "./scenario-schema.ts";
import { scenarioId, type Scenario } from "./scenario.ts";

export interface Arena extends ArenaInfo {
  order: number;
  defaults: ScenarioPlace["defaults"];
  scenarios: Scenario[];
}

const builtInRoot = join(harnessRoot, "arenas");
const ARENA_FILE = "arena.yaml";
/** The arena of scenario files that lie directly in a user's folder. */
const LOOSE_ARENA = "custom";

const afresh: Reuse = (_file, read) => read();

function openArena(id: string, folder: string, reuse = afresh): Arena {
  const path = join(folder, ARENA_FILE);
  if (!existsSync(path)) {
    const question = "What happens in your own scenarios?";
    return { id, title: id, question, order: 100, defaults: undefined, scenarios: [] };
  }
  const file = once(() => readScenarioYaml(path));
  const heading = reuse(`${id}/${ARENA_FILE}`, () => {
    const { title, question, order } = parseYaml(arenaFileSchema, file());
    return { title, question, order };
  });
  return { id, ...heading, defaults: () => layerAt(file(), "defaults"), scenarios: [] };
}

interface LoadOptions extends Pick<ScenarioPlace, "anyMode"> {
  /** Runs the reading of one file. It may catch the error, so that the other files are read too. */
  readFile?: (path: string, read: () => void) => void;
}

function addScenarios(arena: Arena, path: string, scenarios: Scenario[]): void {
  for (const scenario of scenarios) {
    const earlier = arena.scenarios.find((each) => each.id === scenario.id);
    if (earlier) {
      throw new InputError(
        `${displayPath(path)}: ${scenarioId(scenario)} is already defined by ${earlier.origin.file}. Rename the file.`,
      );
    }
    arena.scenarios.push(scenario);
  }
}

function addFolder(
  arenas: Map<string, Arena>,
  id: string,
  folder: string,
  userRoot?: string,
  options: LoadOptions & { reuse?: Reuse } = {},
) {
  const { anyMode, readFile = (_path, read) => read(), reuse = afresh } = options;
  const files = listFolder(folder).files.filter(
    (file) => /\.ya?ml$/i.test(file) && basename(file) !== ARENA_FILE,
  );
  if (files.length === 0) return 0;
  readFile(join(folder, ARENA_FILE), () => {
    if (!idSchema.safeParse(id).success) {
      throw new InputError(
        `${displayPath(folder)}: the folder's name is the arena's id. Use lower-case letters, digits, - and _.`,
      );
    }
    const opened = openArena(id, folder, reuse);
    const arena = arenas.get(id) ?? opened;
    arenas.set(id, arena);
    for (const path of files) {
      const place = {
        arena: id,
        defaults: opened.defaults ?? arena.defaults,
        file: relative(userRoot ?? projectRoot, path),
        userDefined: userRoot !== undefined,
        anyMode,
      };
      const checked = () => reuse(place.file, () => checkScenarioFile(path, place));
      readFile(path, () => addScenarios(arena, path, checked().map(withTools)));
    }
  });
  return files.length;
}

function loadBuiltIn(reuse: Reuse): Map<string, Arena> {
  const arenas = new Map<string, Arena>();
  for (const folder of listFolder(builtInRoot).folders) {
    addFolder(arenas, basename(folder), folder, undefined, { reuse });
  }
  return arenas;
}

/** One built-in arena's scenarios, which load far sooner than all. None for an unknown id. */
export function loadBuiltInArena(id: string): Scenario[] {
  const arenas = new Map<string, Arena>();
  const folder = listFolder(builtInRoot).folders.find((each) => basename(each) === id);
  if (folder) addFolder(arenas, id, folder);
  return arenas.get(id)?.scenarios ?? [];
}

/** The built-in arenas, and those in a user's folder: one for each subfolder, and `custom`. */
export function loadArenas(userRoot?: string, options?: LoadOptions): Arena[] {
  const arenas = withCachedFiles(loadBuiltIn);
  if (userRoot !== undefined) {
    let found = addFolder(arenas, LOOSE_ARENA, userRoot, userRoot, options);
    for (const folder of listFolder(userRoot).folders) {
      found += addFolder(arenas, basename(folder), folder, userRoot, options);
    }
    if (found === 0) {
      throw new InputError(`${displayPath(userRoot)}: holds no scenario. Add a .yaml file to it.`);
    }
  }
  return [...arenas.values()].sort((a, b) => a.order - b.order);
}

/** One file by itself, under the defaults that its folder would give it. */
export function loadLoneScenarioFile(path: string, { anyMode = true } = {}): Scenario[] {
  const folder = dirname(path);
  const name = basename(folder);
  const builtIn = join(builtInRoot, name);
  const defaults = openArena(name, folder).defaults ?? openArena(name, builtIn).defaults;
  if (basename(path) === ARENA_FILE) return [];
  const arena = defaults && idSchema.safeParse(name).success ? name : LOOSE_ARENA;
  return checkScenarioFile(path, {
    arena,
    defaults,
    file: basename(path),
    userDefined: true,
    anyMode,
  }).map(withTools);
}
