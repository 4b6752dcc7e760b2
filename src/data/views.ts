import { callStyleOf, modeOf, type CallStyle, type Mode } from "../../harness/schema/mode.ts";
import type { ScenarioInfo } from "../../harness/schema/results.ts";
import { firstMode, type Adapter } from "./dataset.ts";

/** In place of an API: each framework on the one that its quickstart uses. */
export const OWN_API = "own";

/** A way to look at a table. Without `stream`, each scenario is called in its ordinary way. */
export type View = CallStyle;

export const OWN_VIEW: View = { api: OWN_API, stream: false };

export const firstApi = (scenario: ScenarioInfo) => callStyleOf(firstMode(scenario)).api;

function modeOn(scenario: ScenarioInfo, { api, stream }: View): Mode | undefined {
  const ordinary = callStyleOf(firstMode(scenario)).stream;
  const choices = stream ? [true] : [ordinary, !ordinary];
  return choices
    .map((each) => modeOf({ api, stream: each }))
    .find((mode) => scenario.modes.includes(mode));
}

/** The mode that a view shows. A scenario that is not run on a framework's own API shows its first. */
export function modeIn(view: View, adapter: Adapter, scenario: ScenarioInfo): Mode | undefined {
  const apis = view.api === OWN_API ? [adapter.defaultApi, firstApi(scenario)] : [view.api];
  return apis.map((api) => modeOn(scenario, { ...view, api })).find(Boolean);
}

/** The API of some modes, if they share one. */
export function sharedApi(modes: Mode[]): string | undefined {
  const [api, other] = new Set(modes.map((mode) => callStyleOf(mode).api));
  return other === undefined ? api : undefined;
}
