import { calculator } from "./calculator.ts";
import type { Tool } from "./definition.ts";
import { retrieve, search } from "./search.ts";
import { sensorLog } from "./sensor-log.ts";

/** The tools that a scenario can name without defining them. */
export const builtInTools: Tool[] = [search, calculator, retrieve, sensorLog];
