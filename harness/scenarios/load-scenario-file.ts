import { basename } from "node:path";
import { z } from "zod";
import { hashOf } from "../base/hash.ts";
import { copyOfJson, isRecord } from "../base/json.ts";
import { parseYaml, type YamlFile } from "../files/yaml-file.ts";
import type { Path } from "../input/explain-issue.ts";
import { idSchema } from "../schema/vocabulary.ts";
import { crossCheck } from "./cross-checks.ts";
import { readScenarioYaml } from "./read-scenario-yaml.ts";
import { resolveTools } from "./resolve-tools.ts";
import { scenarioFileSchema, scenarioSchema, type ScenarioData } from "./scenario-schema.ts";
import type { Scenario } from "./scenario.ts";

/** Keys as they were written, and where to report a problem with them. */
export interface Layer {
  value: Record<string, unknown>;
  errorAt: YamlFile["errorAt"];
}

export function layerAt(file: YamlFile, ...prefix: string[]): Layer {
  const value = prefix.reduce((parent, key) => (isRecord(parent) ? parent[key] : {}), file.value);
  return {
    value: isRecord(value) ? value : {},
    errorAt: (path, message) => file.errorAt([...prefix, ...path], message),
  };
}

/** The variant that takes the file's own name as its id. */
const OWN_ID = "base";

function fingerprintOf(data: ScenarioData): string {
  const unmeasured = [
    "title",
    "situation",
    "standsFor",
    "reports",
    "hardenPassesIn",
    "checksFixes",
    "labels",
    "modes",
    "profiles",
    "slow",
    "contract",
    "expect",
    "live",
  ];
  return hashOf(Object.entries(data).filter(([key]) => !unmeasured.includes(key)));
}

/** Lays each layer's keys over the earlier ones. `own` takes the blame for a missing key. */
function combine(layers: Layer[], own: Layer, anyMode = false) {
  const value = Object.fromEntries(
    layers.flatMap((layer) => Object.entries(layer.value)).filter(([key]) => key !== "variants"),
  );
  const errorAt = (path: Path, message: string) =>
    (layers.findLast((layer) => String(path[0]) in layer.value) ?? own).errorAt(path, message);
  // An alias makes two steps or faults one object, and the copy tells them apart again.
  const data = copyOfJson(parseYaml(scenarioSchema, { value, errorAt }));
  for (const problem of crossCheck(data, resolveTools(data), anyMode))
    throw errorAt(problem.path, problem.message);
  return { ...data, fingerprint: fingerprintOf(data) };
}

/** A scenario as plain JSON, with its tools still as they were written. */
export type CheckedScenario = Omit<Scenario, "tools"> & Pick<ScenarioData, "tools">;

export function withTools(checked: CheckedScenario): Scenario {
  return { ...checked, tools: resolveTools(checked) };
}

/** A scenario that was given as an object in code. */
export function loadInlineScenario(layer: Layer): Scenario {
  const origin = { file: "", source: "", userDefined: true };
  return withTools({ ...combine([layer], layer, true), arena: "custom", id: "inline", origin });
}

export interface ScenarioPlace {
  arena: string;
  /** The arena's, if it has a file. That is parsed only when one of its scenarios must be checked. */
  defaults: (() => Layer) | undefined;
  /** How results name the file, with no path of this machine. */
  file: string;
  userDefined: boolean;
  /** The client picks its own mode, so `modes` does not limit the faults. */
  anyMode?: boolean;
}

/** The scenario in a file, or one for each of its variants. */
export function checkScenarioFile(path: string, place: ScenarioPlace): CheckedScenario[] {
  const yaml = readScenarioYaml(path);
  const { variants } = parseYaml(scenarioFileSchema, yaml);
  const stem = basename(path).replace(/\.ya?ml$/i, "");
  const own = layerAt(yaml);
  const base = place.defaults ? [place.defaults(), own] : [own];
  const cases: [string, Layer[]][] = variants
    ? Object.keys(variants).map((key) => [
        key === OWN_ID ? stem : `${stem}-${key}`,
        [layerAt(yaml, "variants", key)],
      ])
    : [[stem, []]];
  if (cases.length === 0) throw yaml.errorAt(["variants"], "variants is empty. Fill or remove it.");

  const { arena, file, userDefined } = place;
  return cases.map(([id, overrides]) => {
    const check = idSchema.safeParse(id);
    if (!check.success) {
      const rule = z.flattenError(check.error).formErrors.join(" ");
      throw yaml.errorAt([], `the file's name gives the id ${JSON.stringify(id)}. ${rule}`);
    }
    const origin = { file, source: yaml.text, userDefined };
    return { ...combine([...base, ...overrides], own, place.anyMode), arena, id, origin };
  });
}
