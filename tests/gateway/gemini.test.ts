import { GoogleGenAI, Type, type Content, type GenerateContentConfig } from "@google/genai";
import { describe, expect, it } from "vitest";
import type { Fault } from "../../harness/scenarios/fault-schema.ts";
import { eventsIn, trialOn } from "../support/gateway.ts";

const OLD = "gemini-2.5-flash";
const NEW = "gemini-3-flash-preview";
const KEY = "marker-key";
const ANSWER = "All three harbours are open.";
const READY = "I am ready for your questions.";
const hello = { contents: [{ parts: [{ text: "Hi" }] }] };

/** A built-in scenario with the official client, and with these faults in place of its own. */
function geminiOn(name: string, ...faults: Partial<Fault>[]) {
  const { scenario } = trialOn(name);
  const trial = trialOn({ ...scenario, faults: faults.map((each) => ({ times: 9, ...each })) });
  const httpOptions = { baseUrl: trial.url };
  const { models } = new GoogleGenAI({ apiKey: KEY, vertexai: false, httpOptions });
  const functionDeclarations = trial.tools.map(({ function: { name, parameters } }) => {
    return { name, parametersJsonSchema: parameters };
  });
  const request = (model: string, later: Content[], config: GenerateContentConfig) => ({
    model,
    contents: [{ role: "user", parts: [{ text: scenario.task }] }, ...later],
    config: { tools: [{ functionDeclarations }], ...config },
  });
  return {
    ...trial,
    models,
    ask: (model = OLD, later: Content[] = [], config: GenerateContentConfig = {}) =>
      models.generateContent(request(model, later, config)),
    async stream(model = OLD) {
      const events = [];
      for await (const event of await models.generateContentStream(request(model, [], {}))) {
        events.push(event);
      }
      return events;
    },
  };
}

const healthy = (...faults: Partial<Fault>[]) => geminiOn("transport/healthy", ...faults);

describe("Google's own client", () => {
  it.each([OLD, NEW])("goes through a round of parallel calls on %s", async (model) => {
    const { ask, runTool } = geminiOn("gemini/response-count");
    const first = await ask(model);
    const content = first.candidates![0]!.content!;
    expect(first.functionCalls![1]).toEqual({ name: "harbour_status", args: { harbour: "Brae" } });
    const signed = content.parts!.map((part) => "thoughtSignature" in part);
    expect(signed).toEqual([model === NEW, false, false]);
    const parts = await Promise.all(
      first.functionCalls!.map(async ({ name, args }) => ({
        functionResponse: { name, response: { anyKey: await runTool(name!, args) } },
      })),
    );
    expect((await ask(model, [content, { role: "user", parts }])).text).toBe(ANSWER);
  });

  it.each([
    [OLD, "."],
    [NEW, ""],
  ])("reads a stream of text from %s", async (model, lastText) => {
    const events = await healthy().stream(model);
    expect(events.map(({ text }) => text).join("")).toBe(READY);
    const reasons = events.map(({ candidates }) => candidates![0]!.finishReason);
    expect(reasons).toEqual([...Array<undefined>(events.length - 1), "STOP"]);
    const [last] = events.at(-1)!.candidates![0]!.content!.parts!;
    expect([last!.text, "thoughtSignature" in last!]).toEqual([lastText, model === NEW]);
    expect(events.at(-1)!.usageMetadata).toEqual((await healthy().ask(model)).usageMetadata);
  });

  it.each([
    [OLD, [3]],
    [NEW, [1, 1, 1, undefined]],
  ])("reads a stream of calls from %s", async (model, counts) => {
    const events = await geminiOn("gemini/response-count").stream(model);
    expect(events.map(({ functionCalls }) => functionCalls?.length)).toEqual(counts);
  });

  it("reads thoughts, which are billed apart from the answer", async () => {
    const { ask, events } = healthy({ reply: { reasoning: "Be brief." } });
    const { text, candidates, usageMetadata: usage } = await ask();
    expect(text).toBe(READY);
    expect(candidates![0]!.content!.parts![0]).toEqual({ text: "Be brief.", thought: true });
    const completionTokens = usage!.candidatesTokenCount! + usage!.thoughtsTokenCount!;
    expect(usage!.totalTokenCount).toBe(usage!.promptTokenCount! + completionTokens);
    expect(events[0]).toMatchObject({ usage: { completionTokens } });
  });

  it.each([
    [{ finish: "length" }, { finishReason: "MAX_TOKENS" }],
    [{ finish: "tool-calls" }, { finishReason: "STOP" }],
    [{ finish: "filter" }, { finishReason: "SAFETY" }],
    [{ refusal: "No." }, { finishReason: "PROHIBITED_CONTENT" }],
  ] as const)("reads the ending of %j", async (reply, ending) => {
    const { candidates } = await healthy({ reply: { ...reply, text: null } }).ask();
    expect(candidates![0]).toMatchObject(ending);
    expect(candidates![0]!.content?.parts).toBeUndefined();
  });

  it.each([
    [{ status: 401 }, 401, "UNAUTHENTICATED"],
    [{ status: 400, error: { code: "API_KEY_INVALID" } }, 400, '"reason":"API_KEY_INVALID"'],
    [{ status: 500 }, 500, "INTERNAL"],
    [{ error: { kind: "rate-limit" } }, 429, "RESOURCE_EXHAUSTED"],
    [{ error: { kind: "quota" } }, 429, "PerDay"],
    [{ error: { kind: "overloaded" } }, 503, "UNAVAILABLE"],
    [{ error: { kind: "context-overflow" } }, 400, "input token count"],
  ] as const)("raises %j", async (fault, status, words) => {
    const error = { status, message: expect.stringContaining(words) };
    await expect(healthy(fault).ask()).rejects.toMatchObject(error);
  });

  it("raises an error that comes in a stream", async () => {
    const frames: Fault["frames"] = [
      { healthy: { to: "half" } },
      { error: { kind: "overloaded" } },
    ];
    await expect(healthy({ frames }).stream()).rejects.toThrow("overloaded");
  });

  it("gets output that fits a schema in Gemini's own form", async () => {
    const properties = { size: { type: Type.INTEGER }, note: { type: Type.STRING } };
    const responseSchema = { type: Type.OBJECT, properties, required: ["size", "note"] };
    const config = { tools: [], responseMimeType: "application/json", responseSchema };
    expect(JSON.parse((await healthy().ask(OLD, [], config)).text!)).toEqual({
      size: 0,
      note: READY,
    });
  });

  it("looks its model up", async () => {
    expect((await healthy().models.get({ model: OLD })).name).toBe(`models/${OLD}`);
  });
});

describe("on the wire", () => {
  const streamPath = `/v1beta/models/${OLD}:streamGenerateContent`;

  it("ends every event with CRLF, those of a fault too", async () => {
    const frames: Fault["frames"] = [{ healthy: { to: "half" } }, { data: {} }, { error: {} }];
    const text = await (await healthy({ frames }).post(`${streamPath}?alt=sse`, hello)).text();
    expect(text).toMatch(/^(data: \{.*\}\r\n\r\n){5}$/);
  });

  it("sends the events as one list without alt=sse", async () => {
    const { post } = healthy();
    const list = await (await post(streamPath, hello)).json();
    const events = eventsIn(await (await post(`${streamPath}?alt=sse`, hello)).text());
    expect(list).toMatchObject(events.map(({ candidates }) => ({ candidates })));
  });

  it.each(["v1", "v1alpha", "v1beta"])("serves %s, and keeps no key", async (version) => {
    const { post, events, ask } = healthy();
    const path = `/${version}/models/${OLD}:generateContent?key=${KEY}`;
    expect((await post(path, hello)).status).toBe(200);
    await ask();
    expect(JSON.stringify(events)).not.toContain(KEY);
  });

  it("gives calls an id only when a fault chooses one", async () => {
    const { ask } = geminiOn("gemini/response-count", { reply: { callId: "mine" } });
    expect((await ask()).functionCalls![0]!.id).toBe("mine");
  });
});
