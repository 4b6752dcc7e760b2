import type { Callbacks } from "@langchain/core/callbacks/manager";
import { ChatOpenAI } from "@langchain/openai";
import { whenApi, type Job } from "wirebench/kit";

const anthropic = whenApi("anthropic", () => import("@langchain/anthropic"));
const google = whenApi("gemini", () => import("@langchain/google"));

interface Options {
  model: string;
  forceTool: boolean;
  callbacks: Callbacks | undefined;
}

export function createModel(job: Job, { model, forceTool, callbacks }: Options) {
  const { apiKey, temperature, timeoutMs: timeout } = job;
  const { retries, thinkingBudget } = job.settings;
  const shared = { model, apiKey, callbacks, maxRetries: retries };
  switch (job.api) {
    case "anthropic":
      // Its client asks for the version of the API that takes no temperature.
      return new (anthropic().ChatAnthropic)({
        ...shared,
        anthropicApiUrl: job.rootUrl,
        clientOptions: { timeout },
        thinking: thinkingBudget ? { type: "enabled", budget_tokens: thinkingBudget } : undefined,
        invocationKwargs: forceTool ? { tool_choice: { type: "any" } } : undefined,
      });
    case "gemini": {
      // Only a middleware of our own could force a call, and an unforced run must not pass for one.
      if (forceTool) throw new Error("ChatGoogle has no setting that forces a tool call.");
      const chat = new (google().ChatGoogle)({ ...shared, temperature, endpoint: job.rootUrl });
      // The timeout is only a call option. createAgent cannot see the features of a model that is
      // bound to one, and would ask for structured output in another way.
      return Object.keys(job.output.fields).length > 0 ? chat : chat.withConfig({ timeout });
    }
    default:
      return new ChatOpenAI({
        ...shared,
        configuration: { baseURL: job.baseUrl },
        temperature,
        timeout,
        useResponsesApi: job.api === "responses",
        modelKwargs: forceTool ? { tool_choice: "required" } : undefined,
      });
  }
}

/** The tools that the provider runs by itself. */
export function serverTools(job: Job) {
  return job.settings.webSearch ? [anthropic().tools.webSearch_20250305()] : [];
}
