// Names for the parts of a scenario. docs/scenarios.md explains each key.
import type { ScenarioInput } from "./scenario-input.ts";

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** The keys of a scenario file. Only `script` is required. */
export type InlineScenario = Partial<ScenarioInput> & Pick<ScenarioInput, "script">;

export type ScenarioStep = ScenarioInput["script"][number];
export type ScenarioCall = NonNullable<ScenarioStep["calls"]>[number];

export type ScenarioTool = Exclude<NonNullable<ScenarioInput["tools"]>[number], string>;
export type ScenarioField = NonNullable<NonNullable<ScenarioTool["parameters"]>[string]>;
export type ScenarioShape = NonNullable<ScenarioField["anyOf"]>[number];

export type ScenarioFault = NonNullable<ScenarioInput["faults"]>[number];
export type ScenarioError = Omit<NonNullable<ScenarioFault["error"]>, "inList">;
export type ScenarioReply = NonNullable<ScenarioFault["reply"]>;
export type ScenarioFrame = NonNullable<ScenarioFault["frames"]>[number];
