import { modesFor } from "../../harness/schema/first-api.ts";
import { callStyleOf, FIRST_API, modeOf } from "../../harness/schema/mode.ts";
import type { CallStyle, Mode } from "../../harness/schema/mode.ts";
import type { ScenarioInfo } from "../../harness/schema/results.ts";
import { firstMode, type Adapter } from "./dataset.ts";
import { remember } from "../../harness/base/remember.ts";
import { apisOf, standsFor, type TableSetup } from "./table-setups.ts";

/** In place of an API: each framework on the one that its quickstart uses. */
export const OWN_API = "own";

/** A way to look at a table. Without `stream`, each scenario is called in its ordinary way. */
export type View = CallStyle & TableSetup;

export const OWN_VIEW: View = { api: OWN_API, stream: false };

export const firstApi = (scenario: ScenarioInfo) => callStyleOf(firstMode(scenario)).api;

/** The API that a view shows a framework on. Its own gives way if the provider does not serve it. */
export function apiIn({ api, provider }: View, { defaultApi }: Adapter): string {
  if (api !== OWN_API) return api;
  const served = provider ? apisOf(provider) : [];
  return served.includes(defaultApi) ? defaultApi : (served[0] ?? defaultApi);
}

function modeOn(adapter: Adapter, scenario: ScenarioInfo, { api, stream }: View): Mode | undefined {
  const ordinary = callStyleOf(firstMode(scenario)).stream;
  const choices = stream ? [true] : [ordinary, !ordinary];
  return choices
    .map((each) => modeOf({ api, stream: each }))
    .find((mode) => modesFor(adapter, scenario).includes(mode));
}

function findMode(view: View, adapter: Adapter, scenario: ScenarioInfo): Mode | undefined {
  if (!standsFor(scenario, view.provider)) return undefined;
  const fallback = view.api === OWN_API ? [firstApi(scenario)] : view.provider ? [FIRST_API] : [];
  return [apiIn(view, adapter), ...fallback]
    .map((api) => modeOn(adapter, scenario, { ...view, api }))
    .find(Boolean);
}

const modes = remember(
  (
    provider: string | undefined,
    api: string,
    stream: boolean,
    adapter: Adapter,
    scenario: ScenarioInfo,
  ) => findMode({ provider, api, stream }, adapter, scenario),
);

/**
 * The mode that a view shows. A scenario that is not run on a framework's own API, or on the chosen
 * provider's, shows its first.
 */
export const modeIn = ({ provider, api, stream }: View, adapter: Adapter, scenario: ScenarioInfo) =>
  modes(provider, api, stream, adapter, scenario);

/** The API of some modes, if they share one. */
export function sharedApi(modes: Mode[]): string | undefined {
  const [api, other] = new Set(modes.map((mode) => callStyleOf(mode).api));
  return other === undefined ? api : undefined;
}
