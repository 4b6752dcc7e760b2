import { z } from "zod";
import { measuredAdapterSchema } from "./adapter.ts";
import { tracePathSchema } from "./results.ts";
import {
  callStyleShape,
  FORMAT_VERSION,
  trialKeySchema,
  usageSchema,
  withCallStyle,
} from "./vocabulary.ts";

const count = z.int().nonnegative();
const share = z.number().min(0).max(1);

const liveTrialSchema = trialKeySchema
  .extend({
    ...callStyleShape,
    repeat: z.int().positive(),
    result: z
      .enum(["pass", "fail", "provider-error", "stopped", "error", "unsupported", "unavailable"])
      .describe("Only pass and fail count towards a pass rate"),
    reason: z.string(),
    requests: count.describe("Sent on to the provider"),
    toolRuns: count,
    durationMs: count,
    callMs: z.array(count).describe("How long the provider took over each call that it served"),
    usage: usageSchema.describe("The provider's own figures"),
    callsWithoutUsage: count.describe("Served calls for which the provider gave no figures"),
    trace: tracePathSchema.nullable(),
  })
  .transform(withCallStyle);

const spreadSchema = z.object({ median: z.number(), p95: z.number() }).nullable();

const liveSummarySchema = trialKeySchema.pick({ adapter: true, mode: true, profile: true }).extend({
  tasks: count.describe("Tasks with a trial that passed or failed"),
  passed: count,
  failed: count,
  notJudged: count.describe("Trials lost to the provider, the cap or a fault of the harness"),
  passRate: share
    .nullable()
    .describe("The mean of the tasks' pass rates. null if no call was served."),
  interval: z
    .tuple([share, share])
    .nullable()
    .describe("95% Wilson, with the tasks as the sample, since repeats are not independent"),
  unstable: z
    .array(z.object({ scenario: z.string(), passed: count, failed: count }))
    .describe("Tasks that both passed and failed"),
  trialMs: spreadSchema,
  callMs: spreadSchema,
  requests: count,
  usage: usageSchema,
  callsWithoutUsage: count,
});

/** A run against a real provider. It shares no file name and no shape with scripted results. */
export const liveResultsSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  kind: z.literal("live"),
  measuredAt: z.iso.datetime(),
  upstream: z.string().describe("The provider's origin"),
  model: z.string(),
  temperature: z.number().nullable().default(0).describe("null if none was sent"),
  repeat: z.int().positive(),
  maxRequests: z.int().positive(),
  requests: count.describe("All that were sent to the provider"),
  planned: count.describe("Trials that the run set out to make"),
  stopped: z.string().optional().describe("Why the run did not finish"),
  adapters: z.array(measuredAdapterSchema.omit({ source: true })),
  summaries: z.array(liveSummarySchema),
  trials: z.array(liveTrialSchema),
});

export type LiveTrial = z.infer<typeof liveTrialSchema>;
export type LiveSummary = z.infer<typeof liveSummarySchema>;
export type LiveResults = z.infer<typeof liveResultsSchema>;
