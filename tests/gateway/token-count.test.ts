import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import { describe, expect, it } from "vitest";
import { trialOn } from "../support/gateway.ts";

const TEXT = "Say that you are ready.";

describe("a request to count tokens", () => {
  it("gets Anthropic's usage figure, and is no attempt", async () => {
    const { url, events } = trialOn("transport/healthy");
    const { messages } = new Anthropic({ baseURL: url, apiKey: "key", maxRetries: 0 });
    const request = {
      model: "claude-haiku-4-5",
      messages: [{ role: "user" as const, content: TEXT }],
    };
    const count = await messages.countTokens(request);
    expect(events).toEqual([]);
    const { usage } = await messages.create({ ...request, max_tokens: 100 });
    expect(count.input_tokens).toBe(usage.input_tokens);
  });

  it("gets Gemini's usage figure, and is no attempt", async () => {
    const { url, events } = trialOn("transport/healthy");
    const httpOptions = { baseUrl: url };
    const { models } = new GoogleGenAI({ apiKey: "key", vertexai: false, httpOptions });
    const request = { model: "gemini-2.5-flash", contents: TEXT };
    const count = await models.countTokens(request);
    expect(events).toEqual([]);
    const { usageMetadata } = await models.generateContent(request);
    expect(count.totalTokens).toBe(usageMetadata?.promptTokenCount);
  });

  it("is refused in the API's own shape when it cannot be read", async () => {
    const response = await trialOn("transport/healthy").post("/v1/messages/count_tokens", {});
    expect(response.status).toBe(400);
    expect(await response.json()).toMatchObject({ type: "error" });
  });
});
