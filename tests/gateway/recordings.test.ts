import { describe, expect, it } from "vitest";
import { tokenError } from "../../harness/wire/openai/tokens/token-error.ts";
import { streamResponse } from "../../harness/wire/responses/stream-reply.ts";
import { eventsIn, hello, trialOn } from "../support/gateway.ts";
import {
  haveFixtures,
  moreRecordings,
  recordedErrors,
  recordings,
  violations,
} from "../support/provider-contract.ts";

const SCHEMAS = {
  "chat/completions": ["CreateChatCompletionResponse", "CreateChatCompletionStreamResponse"],
  responses: ["Response", "ResponseStreamEvent"],
};

/** The provider takes `stream_options` only with a stream. */
const sentAs = (request: object, stream: boolean) => {
  return { ...request, stream, ...(!stream && { stream_options: undefined }) };
};

async function problemsWith(response: Response, endpoint: keyof typeof SCHEMAS, stream: boolean) {
  const text = await response.text();
  if (response.status !== 200) return [text];
  const [whole, event] = SCHEMAS[endpoint];
  if (!stream) return violations(whole!, JSON.parse(text));
  return eventsIn(text).flatMap((data) => (data === "[DONE]" ? [] : violations(event!, data)));
}

describe.skipIf(!haveFixtures)("against the provider's own recordings and schemas", () => {
  it.each([false, true])(
    "accepts every request, and its reply fits (stream: %s)",
    async (stream) => {
      expect(Math.min(recordings.length, moreRecordings.length)).toBeGreaterThan(0);
      for (const { endpoint, request, source } of [...recordings, ...moreRecordings]) {
        const body = Boolean(request.stream) === stream ? request : sentAs(request, stream);
        const response = await trialOn("transport/healthy").post(`/v1/${endpoint}`, body);
        expect(await problemsWith(response, endpoint, stream), source).toEqual([]);
      }
    },
  );

  it.each([false, true])(
    "fits when it says something and calls a tool (stream: %s)",
    async (stream) => {
      const { post, tools, task } = trialOn("model_output/text-with-tool-call");
      const stream_options = { include_usage: true };
      const chat = sentAs({ ...hello, messages: [task], tools, stream_options }, stream);
      expect(
        await problemsWith(await post("/v1/chat/completions", chat), "chat/completions", stream),
      ).toEqual([]);
      const flat = tools.map((tool) => ({ type: "function", ...tool.function }));
      const responses = { model: "gpt-4o-mini", input: task.content, tools: flat, stream };
      expect(
        await problemsWith(await post("/v1/responses", responses), "responses", stream),
      ).toEqual([]);
    },
  );

  it("fits in its model list and its errors", async () => {
    const { url, post } = trialOn("transport/429-forever");
    expect(
      violations("ListModelsResponse", await (await fetch(`${url}/v1/models`)).json()),
    ).toEqual([]);
    for (const body of [hello, {}, "{"]) {
      expect(
        violations("ErrorResponse", await (await post("/v1/chat/completions", body)).json()),
      ).toEqual([]);
    }
  });

  it("refuses what was refused whatever the model or the account", async () => {
    const general = recordedErrors.filter(({ response }) =>
      ["temperature", "following item"].some((words) => response.error.message.includes(words)),
    );
    expect(general).toHaveLength(2);
    for (const { endpoint, request, status, response } of general) {
      const reply = await trialOn("transport/healthy").post(`/v1/${endpoint}`, request);
      const { type, param } = response.error;
      expect([reply.status, await reply.json()]).toMatchObject([
        status,
        { error: { type, param } },
      ]);
    }
  });

  it("streams a response in the order of each recorded stream", () => {
    const kinds = (events: { type: string }[]) =>
      events.map(({ type }) => type).filter((type, at, all) => type !== all[at - 1]);
    const streams = [...recordings, ...moreRecordings]
      .filter(({ endpoint, sse }) => endpoint === "responses" && sse)
      .map(({ sse }) => eventsIn(sse))
      // The gateway has no tools of its own, such as web search.
      .filter((events) => !events.some(({ type }) => /search|annotation/.test(type)));
    expect(streams.length).toBeGreaterThan(4);
    for (const events of streams) {
      const ours = streamResponse(events.at(-1).response).map(({ event }) => ({ type: event! }));
      expect(kinds(ours)).toEqual(kinds(events));
    }
  });

  it("notices a reply that does not fit", () => {
    expect(violations("CreateChatCompletionResponse", { choices: [] })).not.toEqual([]);
  });

  it("estimates billed tokens as closely as the site says", async () => {
    const chat: number[] = [];
    for (const { endpoint, request, response, sse } of recordings) {
      if (endpoint === "responses" || !/^gpt-4(o|\.1)/.test(request.model)) continue;
      const billed = (response ?? eventsIn(sse).findLast((data) => data.usage)).usage.prompt_tokens;
      const reply = await trialOn("transport/healthy").post(
        `/v1/${endpoint}`,
        sentAs(request, false),
      );
      chat.push(Math.abs((await reply.json()).usage.prompt_tokens - billed) / billed);
    }
    chat.sort((a, b) => a - b);
    const quantile = (share: number) =>
      Number(chat[Math.ceil(share * chat.length) - 1]!.toFixed(3));
    const measured = { requests: chat.length, median: quantile(0.5), p90: quantile(0.9) };
    expect(measured.median).toBeLessThanOrEqual(0.035);
    expect(measured.p90).toBeLessThanOrEqual(0.1);
    expect(tokenError).toMatchObject(measured);
  });
});
