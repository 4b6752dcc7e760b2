import { z } from "zod";
import type { Capability } from "../schema/vocabulary.ts";

/** Settings that any framework may have. The adapter passes each to the framework's own option. */
export const settingsSchema = z
  .strictObject({
    retries: z.int().min(0).max(100).describe("How often a failed request is sent again"),
    historyWindow: z.int().positive().describe("How many of the latest messages are kept"),
    fallbackModel: z.string().min(1).describe("The model to ask when the first one fails"),
    thinkingBudget: z.int().positive().describe("Turns extended thinking on, with these tokens"),
    promptCaching: z.literal(true).describe("Turns the provider's prompt cache on"),
    webSearch: z.literal(true).describe("Offers the provider's own web search tool"),
  })
  .partial();

export type FrameworkSettings = z.infer<typeof settingsSchema>;

const CAPABILITIES: Record<keyof FrameworkSettings, Capability> = {
  retries: "retries",
  historyWindow: "history_window",
  fallbackModel: "fallback_model",
  thinkingBudget: "thinking",
  promptCaching: "prompt_caching",
  webSearch: "web_search",
};

export const capabilitiesFor = (settings: FrameworkSettings): Capability[] =>
  settingsSchema
    .keyof()
    .options.flatMap((name) => (settings[name] === undefined ? [] : CAPABILITIES[name]));
