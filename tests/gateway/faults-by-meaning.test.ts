import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { eventsOf } from "../../harness/schema/trace.ts";
import { readAlone } from "../../harness/wire/endpoints.ts";
import { apiNamed } from "../../harness/wire/formats.ts";
import { readResponse } from "../../harness/wire/read-response.ts";
import { scenarioWith } from "../support/files.ts";
import { eventsIn, hello, trialOn } from "../support/gateway.ts";
import { anyText, seeded } from "../support/property.ts";
import { haveFixtures, violations } from "../support/provider-contract.ts";

const withFault = (fault: object, more = {}) =>
  trialOn(scenarioWith({ faults: [{ times: "always", ...fault }], ...more }));
const asked = { model: hello.model, input: "Hi" };

describe("one fault, as each API says it to the official client", () => {
  it.each([
    ["length", "length", "max_output_tokens"],
    ["filter", "content_filter", "content_filter"],
  ])("finish: %s", async (finish, chat, responses) => {
    const { client } = withFault({ reply: { finish } });
    expect((await client.chat.completions.create(hello)).choices[0]!.finish_reason).toBe(chat);
    const incomplete = { status: "incomplete", incomplete_details: { reason: responses } };
    expect(await client.responses.create(asked)).toMatchObject(incomplete);
    const events = [];
    for await (const event of await client.responses.create({ ...asked, stream: true }))
      events.push(event);
    expect(events.at(-1)).toMatchObject({ type: "response.incomplete", response: incomplete });
  });

  it("a refusal, with reasoning and no usage", async () => {
    const reply = { text: null, refusal: "No.", reasoning: "Hmm.", usage: "missing" };
    const { client } = withFault({ reply });
    const completion = await client.chat.completions.create(hello);
    expect(completion.choices[0]!.message).toMatchObject({
      content: null,
      refusal: "No.",
      reasoning_content: "Hmm.",
    });
    const streamed = await client.responses.stream(asked).finalResponse();
    expect(streamed.output).toMatchObject([
      { type: "reasoning", summary: [{ text: "Hmm." }] },
      { content: [{ type: "refusal", refusal: "No." }] },
    ]);
    expect([completion.usage, streamed.usage]).toEqual([undefined, undefined]);
  });

  it.each([
    ["quota", 429, "insufficient_quota"],
    ["overloaded", 503, "overloaded"],
    ["context-overflow", 400, "context_length_exceeded"],
  ])("an error of the kind %s", async (kind, status, code) => {
    const { client } = withFault({ error: { kind } });
    await expect(client.chat.completions.create(hello)).rejects.toMatchObject({ status, code });
    await expect(client.responses.create(asked)).rejects.toMatchObject({ status, code });
  });

  it.skipIf(!haveFixtures)("fits the provider's schemas in a Responses stream", async () => {
    const reply = { refusal: "No.", reasoning: "Hmm.", finish: "length" };
    const frames = [
      { healthy: { to: "finish" } },
      { error: { kind: "overloaded" } },
      { healthy: { from: "finish" } },
    ];
    const response = await withFault({ reply, frames }).post("/v1/responses", {
      ...asked,
      stream: true,
    });
    const events = eventsIn(await response.text());
    expect(events.slice(-2).map(({ type }) => type)).toEqual(["error", "response.incomplete"]);
    expect(events.flatMap((event) => violations("ResponseStreamEvent", event))).toEqual([]);
  });

  it("a raw edit that belongs to one API", async () => {
    const { client } = withFault({ api: "responses", set: { "$.model": "other" } });
    expect((await client.chat.completions.create(hello)).model).toBe(hello.model);
    expect((await client.responses.create(asked)).model).toBe("other");
  });

  it("a condition on the prompt", async () => {
    const { client } = withFault({
      when: { in: "prompt", has: "$.messages[?@.text == 'Hi']" },
      status: 400,
    });
    await expect(client.chat.completions.create(hello)).rejects.toMatchObject({ status: 400 });
    await expect(client.responses.create(asked)).rejects.toMatchObject({ status: 400 });
    expect((await client.responses.create({ ...asked, input: "Ho" })).status).toBe("completed");
  });
});

it("keeps a changed call id in the Responses store", async () => {
  const script = [{ calls: [{ tool: "calculator", args: { expr: "1 + 1" } }] }, { answer: "Two." }];
  const trial = withFault({ reply: { callId: "mine" } }, { script });
  const tools = trial.tools.map((tool) => ({
    type: "function" as const,
    strict: false,
    ...tool.function,
  }));
  const first = await trial.client.responses.create({ ...asked, tools });
  const input = [{ type: "function_call_output" as const, call_id: "mine", output: "1 + 1 = 2" }];
  const next = await trial.client.responses.create({
    ...asked,
    tools,
    input,
    previous_response_id: first.id,
  });
  expect(next.output_text).toBe("Two.");
});

it("reads reasoning, signatures and images into the prompt", () => {
  const url = "data:image/png;base64,AAAA";
  const messagesOf = (path: string, body: object) =>
    readAlone({ path, text: JSON.stringify({ model: "m", ...body }) })!.prompt.messages;
  expect(
    messagesOf("/v1/chat/completions", {
      messages: [
        { role: "user", content: [{ type: "image_url", image_url: { url } }] },
        { role: "assistant", content: "A dot.", reasoning_content: "Small." },
      ],
    }),
  ).toMatchObject([{ images: [{ url }] }, { reasoning: [{ text: "Small." }] }]);
  expect(
    messagesOf("/v1/responses", {
      input: [
        { role: "user", content: [{ type: "input_image", image_url: url }] },
        { type: "reasoning", id: "rs_1", summary: [{ text: "Small." }], encrypted_content: "sig" },
        { role: "assistant", id: "msg_1", content: "A dot." },
      ],
    }),
  ).toMatchObject([{ images: [{ url }] }, { reasoning: [{ text: "Small.", signature: "sig" }] }]);
});

it("keeps an address's query in the trace, without its key", async () => {
  const trial = trialOn("transport/healthy");
  await trial.post("/v1/chat/completions?alt=sse&key=SECRET&api-version=1", hello);
  expect(eventsOf(trial, "request")[0]!.query).toBe("alt=sse&api-version=1");
});

it("reads an error from a stream, whatever its line ends and comments", () => {
  const ends = fc.constantFrom("\n", "\r\n", "\r");
  const property = fc.property(anyText, ends, fc.boolean(), (text, end, closed) => {
    const message = `x${text}`;
    const lines = [": ping", "", "event: error", `data:${JSON.stringify({ error: { message } })}`];
    const body = lines.join(end) + (closed ? end + end : "");
    expect(readResponse(apiNamed("chat"), body).error).toBe(message);
  });
  fc.assert(property, seeded());
});
