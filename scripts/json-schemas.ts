import { z } from "zod";
import { expectFileSchema } from "../harness/probe-report/expect-file.ts";
import { arenaFileSchema, scenarioFileSchema } from "../harness/scenarios/scenario-schema.ts";
import { liveResultsSchema } from "../harness/schema/live.ts";
import { resultsSchema } from "../harness/schema/results.ts";
import { traceSchema } from "../harness/schema/trace.ts";
import { harnessMessageSchema } from "../harness/workers/job-schema.ts";
import { manifestSchema } from "../harness/workers/manifest.ts";
import { workerMessageSchema } from "../harness/workers/protocol.ts";

/** As the schemas read files: keys with defaults are optional, and results may gain new keys. */
function publish(title: string, schema: z.ZodType) {
  return { title, ...z.toJSONSchema(schema, { io: "input", reused: "ref" }) };
}

/** The files of `schemas/`, by name. */
export const jsonSchemas = {
  "scenario.schema.json": publish("Wirebench scenario", scenarioFileSchema),
  "arena.schema.json": publish("Wirebench arena", arenaFileSchema),
  "manifest.schema.json": publish("Wirebench adapter manifest", manifestSchema),
  "expect.schema.json": publish("Wirebench known failures", expectFileSchema),
  "results.schema.json": publish("Wirebench results", resultsSchema),
  "live.schema.json": publish("Wirebench live results", liveResultsSchema),
  "protocol.schema.json": publish(
    "Wirebench adapter protocol",
    z.union([
      harnessMessageSchema.meta({
        id: "HarnessMessage",
        description: "From the harness to a worker",
      }),
      workerMessageSchema.meta({
        id: "WorkerMessage",
        description: "From a worker to the harness",
      }),
    ]),
  ),
  "trace.schema.json": publish("Wirebench trace", traceSchema),
};
