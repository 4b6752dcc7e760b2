// The public types are written out by hand. This makes tsc fail when the schemas leave them behind.
import type { z } from "zod";
import type { Fault } from "../scenarios/fault-schema.ts";
import type { scenarioFileSchema } from "../scenarios/scenario-schema.ts";
import type { Call, Step } from "../scenarios/script-schema.ts";
import type { InlineScenario, ScenarioCall, ScenarioFault, ScenarioStep } from "./api.js";

type Within<Part extends Whole, Whole> = Part;
type ScenarioFile = z.input<typeof scenarioFileSchema>;

export type Checked = [
  Within<InlineScenario, ScenarioFile>,
  Within<keyof InlineScenario, keyof ScenarioFile>,
  Within<keyof ScenarioStep, keyof Step>,
  Within<keyof ScenarioCall, keyof Call>,
  Within<keyof ScenarioFault, keyof Fault>,
];
