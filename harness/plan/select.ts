import { InputError } from "../base/errors.ts";
import { unknownId } from "../input/suggest.ts";
import type { Arena } from "../scenarios/load-arenas.ts";
import { scenarioId, type Scenario } from "../scenarios/scenario.ts";
import { firstApiOf } from "../schema/first-api.ts";
import { callStyleOf } from "../schema/mode.ts";
import { profileSchema } from "../schema/vocabulary.ts";
import { allModes, apiIds, apis, DEFAULT_PROVIDER } from "../wire/formats.ts";
import type { Adapter } from "../workers/adapter.ts";
import type { PlannedTrial } from "./plan.ts";

export interface Filter {
  adapter?: string[];
  arena?: string[];
  scenario?: string[];
  api?: string[];
  mode?: string[];
  profile?: string[];
  quick?: boolean;
  skipSlow?: boolean;
}

function requireKnown(kind: string, wanted: string[] | undefined, known: string[]): void {
  const stray = wanted?.find((id) => !known.includes(id));
  if (stray !== undefined) throw unknownId(kind, stray, known);
}

export function selectAdapters(adapters: Adapter[], { adapter, quick }: Filter): Adapter[] {
  requireKnown(
    "adapter",
    adapter,
    adapters.map(({ id }) => id),
  );
  if (adapter) return adapters.filter(({ id }) => adapter.includes(id));
  return quick ? adapters.filter(({ manifest }) => manifest.quick) : adapters;
}

/** A scenario is named as ARENA/ID, or by its id alone. */
export function isNamed(scenario: { arena: string; id: string }, name: string): boolean {
  return name === scenario.id || name === scenarioId(scenario);
}

export function selectScenarios(arenas: Arena[], filter: Filter): Scenario[] {
  const { arena, scenario: names, quick, skipSlow } = filter;
  requireKnown(
    "arena",
    arena,
    arenas.map(({ id }) => id),
  );
  const all = arenas.flatMap(({ scenarios }) => scenarios);
  const inArenas = all.filter((each) => arena?.includes(each.arena) ?? true);

  for (const name of names ?? []) {
    const known = all.map((each) => (name.includes("/") ? scenarioId(each) : each.id));
    requireKnown("scenario", [name], known);
    if (!inArenas.some((each) => isNamed(each, name))) {
      throw new InputError(
        `The scenario "${name}" is not in --arena ${arena?.join(",")}. Drop --arena.`,
      );
    }
  }
  if (names) return inArenas.filter((each) => names.some((name) => isNamed(each, name)));

  // Someone who brings scenarios, and names no others, wants to run their own.
  const own = arena ? [] : inArenas.filter(({ origin }) => origin.userDefined);
  const chosen = own.length > 0 ? own : inArenas;
  return quick || skipSlow ? chosen.filter(({ slow }) => !slow) : chosen;
}

/** The one scenario that a name stands for. */
export function selectOneScenario(arenas: Arena[], name: string): Scenario {
  const [first, ...others] = selectScenarios(arenas, { scenario: [name] });
  if (first && others.length === 0) return first;
  const choices = [first ?? [], others].flat().map(scenarioId).join(", ");
  throw new InputError(`"${name}" is in more than one arena. Use one of: ${choices}.`);
}

const QUICK_APIS = apis
  .filter((api) => api.providers?.includes(DEFAULT_PROVIDER))
  .map(({ id }) => id);

/**
 * The trials with a wanted API, mode and profile. A quick run keeps to the defaults, on OpenAI or
 * else on the adapter's first API. It leaves out MCP, whose clients are slow to load.
 */
export function selectVariants(
  trials: PlannedTrial[],
  { api, mode, profile, quick, arena, scenario }: Filter,
): PlannedTrial[] {
  requireKnown("API", api, apiIds);
  requireKnown("mode", mode, allModes);
  requireKnown("profile", profile, profileSchema.options);
  const profiles = profile ?? (quick ? ["default"] : profileSchema.options);
  const isBroad = quick && !(arena ?? scenario);
  const isBrief = isBroad && !mode;
  const apisFor = ({ manifest }: Adapter) =>
    api ?? (isBrief ? [...QUICK_APIS, firstApiOf(manifest)] : apiIds);
  return trials.filter(
    ({ key, adapter, scenario: { mcp } }) =>
      !(isBroad && mcp) &&
      apisFor(adapter).includes(callStyleOf(key.mode).api) &&
      (mode?.includes(key.mode) ?? true) &&
      profiles.includes(key.profile),
  );
}
