import { groupBy, unique } from "../../harness/base/lists.ts";
import type { MeasuredAdapter } from "../../harness/schema/adapter.ts";
import { firstModeFor, modesFor } from "../../harness/schema/first-api.ts";
import { callStyleOf, modeOf, PLAIN, type Mode } from "../../harness/schema/mode.ts";
import { defaultOf, isOptional, needsFix } from "../../harness/schema/optional-trial.ts";
import type {
  ArenaInfo,
  Catalog,
  Results,
  ScenarioInfo,
  Trial,
  TrialError,
} from "../../harness/schema/results.ts";
import {
  ASSUMED_CAPABILITIES,
  trialId,
  type Profile,
  type TrialKey,
} from "../../harness/schema/vocabulary.ts";
import { remember } from "../../harness/base/remember.ts";

/** An adapter of the catalog. What only a run can tell is absent if it was not measured. */
export type Adapter = Catalog["adapters"][number] & Partial<MeasuredAdapter>;

/** All that the results can say of one trial. Only `measured` is a finding. */
export type Cell = { key: TrialKey } & (
  | { state: "measured" | "unsupported" | "stale"; trial: Trial }
  | { state: "error"; error: TrialError }
  | { state: "unavailable" | "missing" | "outside" }
);

export interface Variant {
  mode?: Mode | undefined;
  profile?: Profile | undefined;
}

export const scenarioName = ({ arena, id }: { arena: string; id: string }) => `${arena}/${id}`;
export const firstMode = (scenario: ScenarioInfo): Mode => scenario.modes[0] ?? PLAIN;
export const runsArena = (adapter: Adapter, arena: string) =>
  adapter.arenas?.includes(arena) ?? true;

const ASSUMED: string[] = [PLAIN, ...ASSUMED_CAPABILITIES];

function isFor(adapter: Adapter, { arena, options, userDefined }: ScenarioInfo): boolean {
  const understood = Object.keys(options).every((option) => adapter.options.includes(option));
  return understood && (userDefined || runsArena(adapter, arena));
}

/** APIs in the order of their first use, each not streamed and then streamed. */
function inApiOrder(used: Mode[]): Mode[] {
  const modes = [PLAIN, "stream", ...used];
  return unique(modes.map((mode) => callStyleOf(mode).api))
    .flatMap((api) => [false, true].map((stream) => modeOf({ api, stream })))
    .filter((mode) => modes.includes(mode));
}

/** The control and add-ons are not frameworks. */
export const isFramework = ({ control, addOnTo }: Adapter) => !control && !addOnTo;

/** Two adapters of one package, such as its two kinds of agent, are one framework. */
export const frameworkOf = ({ id, language, packages }: Adapter) =>
  `${language} ${Object.keys(packages ?? {})[0] ?? id}`;

export const countFrameworks = (adapters: Adapter[]) => new Set(adapters.map(frameworkOf)).size;

/** A results file, indexed for look-up. */
export class Dataset {
  /** The control first, then frameworks by name, then add-ons. */
  readonly adapters: Adapter[];
  readonly arenas: ArenaInfo[];
  readonly scenarios: ScenarioInfo[];
  /** Every mode that a scenario runs in, with the ordinary one first. */
  readonly modes: Mode[];
  readonly control: Adapter | undefined;
  readonly #trials: Map<string, Trial>;
  readonly #errors: Map<string, TrialError>;
  readonly #byAdapter: Map<string, Trial[]>;
  readonly #scenarios: Map<string, ScenarioInfo>;
  readonly #byArena: Map<string, ScenarioInfo[]>;
  /** The tables ask for each cell many times. */
  readonly #cells = remember(this.#findCell.bind(this));

  /** With `isOlder`, the prose may name scenarios and modes that these results never had. */
  constructor(
    readonly results: Results,
    readonly isOlder = false,
  ) {
    const { catalog, trials, errors } = results;
    const rank = ({ control, addOnTo }: Adapter) => (control ? 0 : addOnTo ? 2 : 1);
    this.adapters = catalog.adapters
      .map((listed): Adapter => results.adapters.find(({ id }) => id === listed.id) ?? listed)
      .toSorted((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, "en"));
    this.arenas = catalog.arenas;
    this.scenarios = catalog.scenarios;
    this.modes = inApiOrder(this.scenarios.flatMap(({ modes }) => modes));
    this.control = this.adapters.find(({ control }) => control);
    this.#trials = new Map(trials.map((trial) => [trialId(trial), trial]));
    this.#errors = new Map(errors.map((error) => [trialId(error), error]));
    this.#byAdapter = groupBy(trials, ({ adapter }) => adapter);
    this.#byArena = groupBy(this.scenarios, ({ arena }) => arena);
    this.#scenarios = new Map(this.scenarios.map((each) => [scenarioName(each), each]));
  }

  adapter(id: string): Adapter | undefined {
    return this.adapters.find((adapter) => adapter.id === id);
  }

  arena(id: string): ArenaInfo | undefined {
    return this.arenas.find((arena) => arena.id === id);
  }

  scenarioOf({ arena, scenario }: { arena: string; scenario: string }): ScenarioInfo | undefined {
    return this.#scenarios.get(`${arena}/${scenario}`);
  }

  scenariosIn(arena: string): ScenarioInfo[] {
    return this.#byArena.get(arena) ?? [];
  }

  /** An adapter's trials that ran, on the versions that it lists. */
  trialsOf(adapter: string): Trial[] {
    return (this.#byAdapter.get(adapter) ?? []).filter(({ trace, stale }) => trace && !stale);
  }

  cell(adapter: Adapter, scenario: ScenarioInfo, variant: Variant = {}): Cell {
    const { mode = firstModeFor(adapter, scenario), profile = "default" } = variant;
    return this.#cells(adapter, mode, profile, scenario);
  }

  #findCell(adapter: Adapter, mode: Mode, profile: Profile, scenario: ScenarioInfo): Cell {
    const key = {
      adapter: adapter.id,
      arena: scenario.arena,
      scenario: scenario.id,
      mode,
      profile,
    };
    const error = this.#errors.get(trialId(key));
    const trial = this.#trials.get(trialId(key));
    if (error) return { key, state: "error", error };
    if (!trial) {
      if (!this.#isDue(adapter, scenario, key)) return { key, state: "outside" };
      return { key, state: adapter.unavailable ? "unavailable" : "missing" };
    }
    if (trial.outcome === "unavailable") return { key, state: "unavailable" };
    if (trial.stale) return { key, state: "stale", trial };
    return { key, state: trial.outcome === "unsupported" ? "unsupported" : "measured", trial };
  }

  /** Whether a full run would have this trial. */
  #isDue(adapter: Adapter, scenario: ScenarioInfo, key: TrialKey): boolean {
    if (!isFor(adapter, scenario) || !scenario.profiles.includes(key.profile)) return false;
    const isForOthers = !modesFor(adapter, scenario).includes(key.mode);
    if (isForOthers && scenario.modesWithoutChat?.includes(key.mode)) return false;
    const needs = [key.mode, ...scenario.needs].filter((need) => !ASSUMED.includes(need));
    if (needs.some((need) => !adapter.capabilities[need])) return false;
    const first = isOptional(scenario, key, adapter) && this.#trials.get(trialId(defaultOf(key)));
    return !first || needsFix(first);
  }

  /** The trial, if it ran and can be believed. */
  trial(adapter: Adapter, scenario: ScenarioInfo, variant?: Variant): Trial | undefined {
    const cell = this.cell(adapter, scenario, variant);
    return cell.state === "measured" ? cell.trial : undefined;
  }
}
