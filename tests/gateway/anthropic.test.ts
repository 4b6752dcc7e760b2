import Anthropic from "@anthropic-ai/sdk";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Session } from "../../harness/gateway/session.ts";
import { openGateway } from "../../harness/library/open-gateway.ts";
import { proxyProvider } from "../../harness/providers/proxy/proxy.ts";
import { Upstream } from "../../harness/providers/proxy/upstream.ts";
import { outliner } from "../../harness/wire/anthropic/outline.ts";
import { Endpoints } from "../../harness/wire/endpoints.ts";
import { apiNamed } from "../../harness/wire/formats.ts";
import { readResponse } from "../../harness/wire/read-response.ts";
import { encodeFrame, replyResponse } from "../../harness/wire/response.ts";
import { provider } from "../live/provider.ts";
import { claudeTrialOn, greeting, MESSAGES } from "../support/anthropic.ts";
import { scenarioWith } from "../support/files.ts";
import { eventsIn, gateway } from "../support/gateway.ts";
import { anyText, seeded } from "../support/property.ts";

type Request = Anthropic.MessageCreateParamsNonStreaming;

const api = apiNamed("anthropic");
const THINKING = { type: "enabled", budget_tokens: 1024 } as const;
const withFault = (fault: object) => claudeTrialOn(scenarioWith({ faults: [fault] }));
const accept = (body: object) =>
  new Endpoints("anthropic").accept({ path: MESSAGES, text: JSON.stringify(body) });

describe.each([false, true])("Anthropic's own client (stream: %s)", (stream) => {
  const ask = ({ messages }: Anthropic, request: Request) =>
    stream ? messages.stream(request).finalMessage() : messages.create(request);

  it.each([
    ["trailing-assistant", ["tool_use"]],
    ["thinking-replayed", ["thinking", "tool_use"]],
    ["thinking-replayed-empty", ["thinking", "tool_use"]],
    ["thinking-replayed-redacted", ["thinking", "redacted_thinking", "tool_use"]],
  ])("runs the tool loop of %s", async (name, blocks) => {
    const { client, opening, runTool } = claudeTrialOn(`anthropic/${name}`);
    const request = { ...opening, ...(blocks.length > 1 && { thinking: THINKING }) };
    let reply = await ask(client, request);
    expect(reply.content.map(({ type }) => type)).toEqual(blocks);
    for (let call; (call = reply.content.find((block) => block.type === "tool_use"));) {
      expect([call.id, reply.stop_reason]).toEqual([expect.stringMatching(/^toolu_/), "tool_use"]);
      const content = await runTool(call.name, call.input);
      request.messages.push(
        { role: "assistant", content: reply.content as Anthropic.ContentBlockParam[] },
        { role: "user", content: [{ type: "tool_result", tool_use_id: call.id, content }] },
      );
      reply = await ask(client, request);
    }
    expect(reply.stop_reason).toBe("end_turn");
    expect(reply.content.at(-1)).toMatchObject({ text: expect.stringContaining("154 feet") });
  });

  it("gets the answer when it sends a paused turn back", async () => {
    const { client, opening } = claudeTrialOn("anthropic/pause-turn");
    const { content, stop_reason: reason } = await ask(client, opening);
    expect([reason, content[1]]).toMatchObject(["pause_turn", { input: { query: /Calder/ } }]);
    opening.messages.push({ role: "assistant", content: content as Anthropic.ContentBlockParam[] });
    const last = await ask(client, { ...opening, model: "claude-sonnet-4-6" });
    expect(last.stop_reason).toBe("end_turn");
  });

  it.each([
    [{ finish: "length" }, { stop_reason: "max_tokens", stop_details: null }],
    [{ finish: "filter" }, { stop_reason: "refusal", stop_details: { explanation: null } }],
    [{ text: "" }, { stop_reason: "end_turn", content: [] }],
    [
      { text: null, refusal: "No." },
      { stop_reason: "refusal", content: [], stop_details: { explanation: "No." } },
    ],
    [
      { usage: { promptTokens: 7, completionTokens: 9 } },
      { usage: { input_tokens: 7, output_tokens: 9 } },
    ],
  ])("reads a reply with %j", async (reply, expected) => {
    expect(await ask(withFault({ reply }).client, greeting)).toMatchObject(expected);
  });

  it("gets JSON for an output schema, and a call of a forced tool", async () => {
    const { client } = claudeTrialOn("transport/healthy");
    const schema = { type: "object" as const, properties: { a: { type: "string" } } };
    const input_schema = { ...schema, required: ["a"] };
    const format = { type: "json_schema" as const, schema: input_schema };
    const json = await ask(client, { ...greeting, output_config: { format } });
    expect(json.content).toMatchObject([{ text: '{"a":"I am ready for your questions."}' }]);
    const tools = [{ name: "f", input_schema }];
    const forced = await ask(client, { ...greeting, tools, tool_choice: { type: "any" } });
    expect(forced.content).toMatchObject([{ name: "f", input: { a: expect.any(String) } }]);
  });

  it.each([
    [{ status: 400 }, 400, "invalid_request_error", "BadRequestError"],
    [{ status: 401 }, 401, "authentication_error", "AuthenticationError"],
    [{ status: 403 }, 403, "permission_error", "PermissionDeniedError"],
    [{ status: 404 }, 404, "not_found_error", "NotFoundError"],
    [{ status: 413 }, 413, "request_too_large", "ContentTooLargeError"],
    [{ status: 500 }, 500, "api_error", "InternalServerError"],
    [{ error: { kind: "rate-limit" } }, 429, "rate_limit_error", "RateLimitError"],
    [{ error: { kind: "quota" } }, 429, "rate_limit_error", "EnforcedSpendLimitReachedError"],
    [{ error: { kind: "overloaded" } }, 529, "overloaded_error", "OverloadedError"],
    [{ error: { kind: "context-overflow" } }, 400, "invalid_request_error", "BadRequestError"],
  ])("raises on %j", async (fault, status, type, name) => {
    const error = await ask(withFault(fault).client, greeting).catch((thrown) => thrown);
    expect([error.status, error.type, error.constructor.name]).toEqual([status, type, name]);
  });
});

describe("a stream", () => {
  const eventsFor = async (scenario: string) => {
    const { post, opening } = claudeTrialOn(scenario);
    return eventsIn(await (await post(MESSAGES, { ...opening, stream: true })).text());
  };

  it("has the provider's events, in its order", async () => {
    const events = await eventsFor("anthropic/thinking-replayed");
    const kinds = events.map(({ type, delta }) => delta?.type ?? type);
    expect(kinds.filter((kind, at) => kind !== kinds[at - 1]).join(" ")).toBe(
      "message_start content_block_start ping thinking_delta signature_delta content_block_stop " +
        "content_block_start input_json_delta content_block_stop message_delta message_stop",
    );
  });

  it("leaves a call open when the output limit cuts it", async () => {
    const events = await eventsFor("anthropic/max-tokens-in-call");
    expect(events.map(({ delta }) => delta?.partial_json).join("")).toBe('{"folder": "logs"');
    expect(events.map(({ type }) => type)).not.toContain("content_block_stop");
  });

  it.each(["a", "b"])("raises an error event in the client (%s)", async (variant) => {
    const { client, opening } = claudeTrialOn(`anthropic/overloaded-in-stream-${variant}`);
    const reply = client.messages.stream(opening).finalMessage();
    await expect(reply).rejects.toMatchObject({ type: "overloaded_error" });
  });

  it("is read for its whole usage, when the last event has only the output", () => {
    const usage = { input_tokens: 10, cache_read_input_tokens: 1000, output_tokens: 1 };
    const events = [{ message: { usage } }, { usage: { output_tokens: 50 } }];
    const text = events.map((data) => encodeFrame({ data })).join("");
    expect(readResponse(api, text).usage).toEqual({ promptTokens: 1010, completionTokens: 50 });
  });

  it("joins up to its body", async () => {
    const input = fc.dictionary(fc.constantFrom("a", "b"), anyText).map((v) => JSON.stringify(v));
    const calls = fc.array(fc.record({ id: anyText, name: anyText, arguments: input }));
    const replies = fc.record({
      text: fc.option(anyText),
      calls,
      finish: fc.constantFrom("stop", "tool-calls", "length", "filter"),
      reasoning: fc.option(fc.record({ text: anyText }), { nil: undefined }),
      usage: fc.record({ promptTokens: fc.nat(), completionTokens: fc.nat() }),
    });
    const request = accept({ ...greeting, stream: true });
    const joins = fc.asyncProperty(replies, async (reply) => {
      const body = request.render(reply);
      const text = replyResponse(request, body).chunks.join("");
      const fetch = () => Promise.resolve(new Response(text));
      const client = new Anthropic({ baseURL: gateway.origin, apiKey: "k", fetch });
      expect(await client.messages.stream(greeting).finalMessage()).toMatchObject(body);
      expect(readResponse(api, text).usage).toEqual(reply.usage);
    });
    await fc.assert(joins, seeded(60));
  });
});

it("reads a request as a prompt", () => {
  const image = { type: "image", source: { type: "base64", media_type: "image/png", data: "AA" } };
  const document = { type: "document", source: { type: "text", data: "Facts" } };
  const result = { type: "tool_result", tool_use_id: "a", content: [image] };
  const { prompt } = accept({
    ...greeting,
    system: "Be brief.",
    output_format: { type: "json_schema", schema: { type: "object" } },
    tools: [{ type: "web_search_20250305", name: "web_search" }],
    messages: [
      ...greeting.messages,
      { role: "assistant", content: [{ type: "redacted_thinking", data: "S" }] },
      { role: "assistant", content: [{ type: "tool_use", id: "a", name: "f", input: { n: 1 } }] },
      { role: "user", content: [result, document] },
    ],
  });
  expect(prompt).toMatchObject({ tools: [], format: { schema: { type: "object" } } });
  expect(prompt.messages).toMatchObject([
    { role: "system", text: "Be brief." },
    { role: "user", text: "Hi" },
    { calls: [{ id: "a", arguments: '{"n":1}' }], reasoning: [{ signature: "S" }] },
    { role: "tool", callId: "a", images: [{ url: "data:image/png;base64,AA" }] },
    { role: "user", text: "Facts" },
  ]);
});

it("gives any JSON a reply or a refusal, and can stream and outline any body", () => {
  const json = fc.jsonValue({ maxDepth: 2 });
  const or = (...usual: unknown[]) => fc.oneof(json, ...usual.map((each) => fc.constant(each)));
  const types = ["text", "image", "tool_use", "tool_result", "thinking", "redacted_thinking", "x"];
  const block = fc.record({
    type: fc.constantFrom(...types),
    ...Object.fromEntries(
      ["text", "id", "name", "tool_use_id", "thinking", "signature", "data", "content"].map(
        (key) => [key, or("a", "a", "a", "")],
      ),
    ),
    ...{ input: or({}, {}), source: or({}, {}) },
  });
  const content = fc.oneof(json, fc.array(block, { maxLength: 3 }));
  const message = fc.record({ role: fc.constantFrom("user", "assistant", "system"), content });
  const extra = fc.dictionary(fc.constantFrom("system", "tools", "thinking", "usage"), json);
  const holds = fc.property(fc.array(message, { maxLength: 3 }), extra, (messages, others) => {
    const body = { ...greeting, messages, ...others };
    const read = new Endpoints("anthropic").read({ path: MESSAGES, text: JSON.stringify(body) });
    if (read) expect(api.tokens.messages(read.prompt.messages)).toBeGreaterThan(0);
    const frames = accept(greeting).frames({ ...others, ...messages[0] });
    expect(frames.at(-1)?.event).toBe("message_stop");
    expect(outliner.request(body).messages.length).toBeGreaterThanOrEqual(messages.length);
  });
  fc.assert(holds, seeded(300));
});

it("is served by the library, which keeps the version and the betas but not the key", async () => {
  const library = await openGateway();
  const client = new Anthropic({ baseURL: library.rootUrl, apiKey: "sk-marker-key" });
  const reply = await client.beta.messages.create({ ...greeting, betas: ["some-beta"] });
  await library.close();
  expect(reply.content).toMatchObject([{ text: library.answer }]);
  expect(library.trace().requests[0]?.headers).toMatchObject({
    "anthropic-version": "2026-10-21",
    "anthropic-beta": "some-beta",
  });
  expect(JSON.stringify(library.trace())).not.toContain("sk-marker-key");
});

it("goes through the live proxy with its query, its version and its own header for the key", async () => {
  let seen: unknown;
  const { url } = await provider((response) => {
    seen = { url: response.req.url, ...response.req.headers };
    response.end("{}");
  });
  const upstream = new Upstream(new URL(url), "sk-real-key", 1);
  const session = new Session(scenarioWith(), proxyProvider(upstream));
  const events: unknown[] = [];
  session.on("event", (event) => events.push(event));
  const client = new Anthropic({ baseURL: gateway.attach(session).url, apiKey: "sk-marker-key" });
  await client.messages.create(greeting, { query: { beta: true } });
  expect(seen).toMatchObject({
    url: "/v1/messages?beta=true",
    "x-api-key": "sk-real-key",
    "anthropic-version": "2026-10-21",
  });
  expect(seen).not.toHaveProperty("authorization");
  expect(JSON.stringify(events)).not.toContain("sk-real-key");
});
