import { isRecord, tryParseJson } from "../base/json.ts";
import { SHARED_MODEL } from "../base/shared-model.ts";
import { unique } from "../base/lists.ts";
import { callStyleOf, type Mode } from "../schema/mode.ts";
import { apiNamed, DEFAULT_PROVIDER } from "../wire/formats.ts";
import { appliesIn } from "./fault-reach.ts";
import type { ScenarioData } from "./scenario-schema.ts";
import { callsOf } from "./scenario.ts";

// What a scenario comes to on each API.

type Settings = Omit<ScenarioData, "tools">;

export function modelOn({ model }: Pick<Settings, "model">, api: string): string {
  const named = typeof model === "object" ? model[api] : model;
  return named ?? apiNamed(api).model ?? SHARED_MODEL;
}

/** Whether it has the model write arguments that this mode has no way to send. */
export function needsTextArguments(scenario: Settings, mode: Mode): boolean {
  const style = callStyleOf(mode);
  if (!apiNamed(style.api).parsesArguments?.(style.stream)) return false;
  const faults = scenario.faults.filter((fault) => appliesIn(fault, style));
  return [
    ...callsOf(scenario).map(({ raw }) => raw),
    ...faults.map(({ reply }) => reply?.callArguments),
  ].some((text) => text !== undefined && !isRecord(tryParseJson(text)));
}

/** The providers whose users can meet the scenario: those that it names, or each API's owner. */
export function providersOf({ standsFor, provider, modes }: Settings): string[] {
  if (standsFor) return standsFor;
  if (provider !== DEFAULT_PROVIDER) return [provider];
  return unique(modes.flatMap((mode) => apiNamed(callStyleOf(mode).api).providers?.[0] ?? []));
}
