// In types/, this file is spelled out from the schema, so that users' compilers need not read zod.
import type { z } from "zod";
import type { scenarioSchema } from "../scenarios/scenario-schema.ts";

export type ScenarioInput = z.input<typeof scenarioSchema>;
