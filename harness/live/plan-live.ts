import { InputError } from "../base/errors.ts";
import { planTrials, type PlannedTrial } from "../plan/plan.ts";
import { selectAdapters, selectScenarios, selectVariants, type Filter } from "../plan/select.ts";
import type { Arena } from "../scenarios/load-arenas.ts";
import { scenarioId, type Scenario } from "../scenarios/scenario.ts";
import { FIRST_API, modeOf } from "../schema/mode.ts";
import { profileSchema } from "../schema/vocabulary.ts";
import { allModes } from "../wire/formats.ts";
import type { Adapter } from "../workers/adapter.ts";

export interface LiveFilter extends Filter {
  model: string;
  /** Null sends none. */
  temperature: number | null;
  allowModelCode: boolean;
}

/** Enough for each call of the budget to be tried a few times, and no more. */
const ATTEMPTS_PER_CALL = 4;

/** A real model may take a wrong turn and recover, so it gets twice the calls of the script. */
function forRealModel(scenario: Scenario, model: string): Scenario {
  const budget = Math.max(scenario.budget ?? 0, 2 * scenario.script.length);
  return {
    ...scenario,
    model,
    budget,
    deadline: Math.max(scenario.deadline, budget * scenario.timeout),
    maxAttempts: Math.min(scenario.maxAttempts, ATTEMPTS_PER_CALL * budget),
    // An adapter's ordinary run speaks every mode that it declares. Its structured run may not.
    modes: scenario.output ? scenario.modes : allModes,
    profiles: profileSchema.options,
  };
}

function liveScenarios(arenas: Arena[], filter: Filter): Scenario[] {
  const chosen = selectScenarios(arenas, filter);
  const live = chosen.filter((scenario) => scenario.live);
  const stray =
    filter.arena?.find((id) => !filter.scenario && !live.some(({ arena }) => arena === id)) ??
    chosen
      .filter((each) => !each.live && (filter.scenario ?? live.length === 0))
      .map(scenarioId)[0];
  if (stray === undefined) return live;
  const known = arenas.filter(({ scenarios }) => scenarios.some((each) => each.live));
  throw new InputError(
    `${stray} needs the scripted model. A live run takes scenarios that have a "live" key, as in ${known.map(({ id }) => id).join(", ")}.`,
  );
}

/** The trials of one round of a live run, task by task, so that a cap cuts all adapters alike. */
export function planLive(
  adapters: Adapter[],
  arenas: Arena[],
  filter: LiveFilter,
  notify: (message: string) => void,
): PlannedTrial[] {
  const unstreamed = (filter.api ?? [FIRST_API]).map((api) => modeOf({ api, stream: false }));
  const wanted = {
    api: filter.api,
    mode: filter.mode ?? unstreamed,
    profile: filter.profile ?? ["default"],
  };
  const chosen = selectAdapters(adapters, filter);
  const all = liveScenarios(arenas, filter).flatMap((scenario) =>
    planTrials(chosen, [forRealModel(scenario, filter.model)]),
  );
  const plan = selectVariants(all, wanted);

  const isBarred = ({ adapter }: PlannedTrial) =>
    adapter.manifest.runsModelCode && !filter.allowModelCode;
  const barred = [...new Set(plan.filter(isBarred).map(({ adapter }) => adapter.id))];
  for (const id of barred) {
    const why = `${id} runs code that the model writes, with your rights and no sandbox.`;
    if (filter.adapter) throw new InputError(`${why} To accept that, add --allow-model-code.`);
    notify(`${why} It is left out, unless you add --allow-model-code.`);
  }
  const { temperature } = filter;
  const allowed = plan.filter((planned) => !isBarred(planned));
  if (allowed.length > 0) return allowed.map((each) => ({ ...each, temperature }));
  throw new InputError(
    'No live trial matches these filters. Run "wirebench list" to see what each adapter runs.',
  );
}
