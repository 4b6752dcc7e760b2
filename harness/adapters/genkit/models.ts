import { openAI } from "@genkit-ai/compat-oai/openai";
import type { GenerateOptions, GenkitOptions, ModelReference, Part, z } from "genkit";
import { whenApi, type Job } from "wirebench/kit";

const claude = whenApi("anthropic", () => import("@genkit-ai/anthropic"));
const google = whenApi("gemini", () => import("@genkit-ai/google-genai"));

/** One API's plugin, and what a request needs on it. */
interface Provider {
  plugin: (
    onOpenAI?: (options: object) => ReturnType<typeof openAI>,
  ) => NonNullable<GenkitOptions["plugins"]>[number];
  model: (name: string) => ModelReference<z.ZodTypeAny>;
  options: Pick<GenerateOptions, "config" | "toolChoice">;
  /** For the system prompt. */
  metadata?: Part["metadata"];
}

function onOpenAI(job: Job): Provider {
  // The plugin's README passes baseURL, but its type leaves it out, so this is not written inline.
  const options = { baseURL: job.baseUrl, apiKey: job.apiKey, timeout: job.timeoutMs };
  return {
    plugin: (create = openAI) => create(options),
    // The plugin takes a leading "openai/" for its own prefix, and drops it. A version is sent whole.
    model: (name) =>
      name.startsWith("openai/") ? openAI.model(name).withVersion(name) : openAI.model(name),
    // The plugin ignores generate's toolChoice, but passes on any config key that it does not know.
    options: {
      config: { temperature: job.temperature, ...(job.forceTool && { tool_choice: "required" }) },
    },
  };
}

function onAnthropic(job: Job): Provider {
  const { anthropic, cacheControl } = claude();
  const { thinkingBudget: budgetTokens, promptCaching, webSearch } = job.settings;
  const config = {
    ...(budgetTokens
      ? { thinking: { enabled: true, budgetTokens }, maxOutputTokens: budgetTokens + 4096 }
      : { temperature: job.temperature }),
    ...(job.forceTool && { tool_choice: { type: "any" } }),
    ...(webSearch && { tools: [{ type: "web_search_20250305", name: "web_search" }] }),
    // Its docs offer structured output only on the beta API.
    ...(Object.keys(job.output.fields).length > 0 && { apiVersion: "beta" }),
  };
  return {
    plugin() {
      // The plugin has no option for the address. Its client reads this variable when it is made.
      process.env.ANTHROPIC_BASE_URL = job.rootUrl;
      try {
        return anthropic({ apiKey: job.apiKey });
      } finally {
        delete process.env.ANTHROPIC_BASE_URL;
      }
    },
    model: (name) => anthropic.model(name),
    options: { config },
    metadata: promptCaching && cacheControl(),
  };
}

function onGemini(job: Job): Provider {
  const { googleAI } = google();
  return {
    plugin: () => googleAI({ baseUrl: job.rootUrl, apiKey: job.apiKey }),
    model: (name) => googleAI.model(name),
    options: {
      config: { temperature: job.temperature, timeout: job.timeoutMs },
      ...(job.forceTool && { toolChoice: "required" }),
    },
  };
}

export function providerOf(job: Job): Provider {
  if (job.api === "anthropic") return onAnthropic(job);
  return job.api === "gemini" ? onGemini(job) : onOpenAI(job);
}
