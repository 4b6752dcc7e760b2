import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Endpoints } from "../../harness/wire/endpoints.ts";
import { outliner } from "../../harness/wire/gemini/outline.ts";
import { Refusal } from "../../harness/wire/refusal.ts";
import { anyText, seeded } from "../support/property.ts";

const OLD = "gemini-2.5-flash";
const NEW = "gemini-3-flash-preview";

function accept(body: unknown, model = OLD, endpoints = new Endpoints("gemini")) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  return endpoints.accept({ path: `/v1beta/models/${model}:generateContent`, text });
}

const user = (...parts: object[]) => ({ role: "user", parts });
const model = (...parts: object[]) => ({ role: "model", parts });
const words = { text: "Hi" };
const hi = user(words);
const call = { functionCall: { name: "f", args: {} } };
const result = { functionResponse: { name: "f", response: {} } };
const signed = (thoughtSignature: string) => ({ ...call, thoughtSignature });
const history = (...contents: object[]) => ({ contents });
const declaring = (declared: object) => ({
  ...history(hi),
  tools: [{ functionDeclarations: [{ name: "f", ...declared }] }],
});
const taking = (x: object) => declaring({ parameters: { type: "object", properties: { x } } });
const toolsAndJson = {
  ...declaring({}),
  generationConfig: { responseMimeType: "application/json" },
};

describe("refusals", () => {
  it.each<[string, unknown]>([
    ["contents is not specified", {}],
    ["contents[1].parts: contents.parts must not be empty", history(hi, model(), hi)],
    ["required oneof field", history(user({}))],
    ["valid role", history(hi, { role: "assistant", parts: [words] }, hi)],
    ["number of function response parts", history(hi, model(call, call), user(result))],
    ["number of function response parts", history(hi, model(call), user(result, result))],
    [
      "number of function response parts",
      history(hi, model(call, call), user(result), user(result)),
    ],
    ["number of function response parts", history(hi, model(call), hi)],
    ["function response turn comes", history(user(result))],
    ["function response turn comes", history(hi, model(call), hi, user(result))],
    ["function call turn comes", history(model(call), user(result))],
    ["Name cannot be empty", history(hi, model(call), user({ functionResponse: {} }))],
    ["Struct", history(hi, model(call), user({ functionResponse: { name: "f", response: "4" } }))],
    ["Invalid function name", declaring({ name: "a b" })],
    ["Invalid function name", declaring({ name: "a".repeat(129) })],
    ...["additionalProperties", "$schema", "$ref", "const", "exclusiveMinimum"].map(
      (key): [string, unknown] => [
        `"${key}" at 'tools[0].function_declarations[0].parameters.properties[0].value'`,
        taking({ [key]: 0 }),
      ],
    ),
    ["response_schema", { ...history(hi), generationConfig: { responseSchema: { $ref: "#" } } }],
    [
      "parameters.required[1]: property is not defined",
      declaring({
        parameters: { type: "OBJECT", properties: { a: { type: "STRING" } }, required: ["a", "b"] },
      }),
    ],
    ["cannot start list", taking({ type: ["string", "null"] })],
    ["enum[0]' (TYPE_STRING), 1", taking({ enum: [1] })],
    ["properties[x].items: missing field", taking({ type: "array" })],
    ["response mime type", toolsAndJson],
  ])("says %s", (message, body) => {
    expect(() => accept(body)).toThrow(message);
    expect(() => accept(body, OLD, new Endpoints(null))).not.toThrow();
  });

  it.each<[string, unknown, string?]>([
    ["JSON Schema in its own field", declaring({ parametersJsonSchema: { $schema: "x" } })],
    ["a parameter named like a keyword", declaring({ parameters: { properties: { const: {} } } })],
    ["tools and JSON on Gemini 3", toolsAndJson, NEW],
    ["calls sent apart", history(hi, model(call), model(call), user(result, result))],
    ["a stream kept event by event", history(hi, model(call), model({ text: "" }), user(result))],
    ["words after the responses", history(hi, model(call), user(result), hi)],
    ["the function role", history(hi, model(call), { role: "function", parts: [result] })],
    ["an unsigned call in an earlier turn", history(hi, model(call), user(result), hi), NEW],
  ])("takes %s", (_, body, name) => {
    expect(() => accept(body, name)).not.toThrow();
  });
});

describe("signatures on Gemini 3", () => {
  const reply = { text: "Hi", calls: [], finish: "stop" as const };
  const issued = /"thoughtSignature":"(.*?)"/.exec(
    JSON.stringify(accept(history(hi), NEW).render(reply)),
  )![1]!;
  const replay = (signature: string, endpoints?: Endpoints) => () =>
    accept(history(hi, model(signed(signature), call), user(result, result)), NEW, endpoints);

  it.each([
    ["its own", issued],
    ["its own as base64url", Buffer.from(issued, "base64").toString("base64url")],
    ["the skip value", btoa("skip_thought_signature_validator")],
    ["one from elsewhere", "CtAJAY89a18wvS6z"],
  ])("takes %s", (_, signature) => expect(replay(signature)).not.toThrow());

  it.each([
    ["missing a thought_signature", ""],
    ["Corrupted", issued.slice(0, 24)],
    ["Corrupted", btoa(issued)],
  ])("says %s for %j", (message, signature) => expect(replay(signature)).toThrow(message));

  it("wants one in every step of the turn", () => {
    const body = history(hi, model(call), user(result), model(signed(issued)), user(result));
    expect(() => accept(body, NEW)).toThrow("position 2");
  });

  it("takes back one that a scenario has edited", () => {
    const endpoints = new Endpoints("gemini");
    const edited = issued.slice(0, 24);
    const sent = JSON.stringify({ candidates: [{ content: model(signed(edited)) }] });
    accept(history(hi), NEW, endpoints).remember!(sent);
    expect(replay(edited, endpoints)).not.toThrow();
  });
});

describe("the prompt", () => {
  it("reads every spelling", () => {
    const x = { type: "ARRAY", max_items: "2", items: { type: 3, nullable: true, enum: ["1"] } };
    const { prompt } = accept({
      system_instruction: { parts: { text: "Be brief." } },
      contents: { parts: [words, { inline_data: { mime_type: "image/png", data: "AA==" } }] },
      tools: { function_declarations: { name: "f", parameters: { properties: { my_x: x } } } },
      tool_config: { function_calling_config: { mode: "any", allowed_function_names: "f" } },
      generation_config: { temperature: 0, stop_sequences: ["END"], response_schema: null },
    });
    const items = { type: ["integer", "null"], enum: [1] };
    expect(prompt).toMatchObject({
      ...{ model: OLD, temperature: 0, stop: ["END"], toolChoice: { name: "f" } },
      messages: [
        { role: "system" },
        { text: "Hi", images: [{ url: "data:image/png;base64,AA==" }] },
      ],
      tools: [{ parameters: { properties: { my_x: { type: "array", maxItems: 2, items } } } }],
    });
  });

  it("ties each response to its call by name and place, whatever the ids", () => {
    const calls = ["f", "g", "f"].map((name) => ({ functionCall: { name, id: "same" } }));
    const results = ["g", "f", "f"].map((name) => ({ functionResponse: { name } }));
    const [, turn, ...tools] = accept(history(hi, model(...calls), user(...results))).prompt
      .messages;
    const ids = turn!.calls.map(({ id }) => id);
    expect(tools.map(({ callId }) => ids.indexOf(callId!))).toEqual([1, 0, 2]);
  });

  it.each([
    ['{"result":"a\\nb"}', "a\nb"],
    ['{"return_value":null}', "null"],
    ['{"name":"f","content":{"a":1}}', '{"a":1}'],
    ['{"output":[{"text":"a"}]}', "a"],
    ['{"error":"a"}', '{"error":"a"}'],
    ['{"status":"open"}', '{"status":"open"}'],
    ['{"id":9007199254740993}', '{"id":9007199254740993}'],
  ])("reads the response %s", (response, text) => {
    const body = JSON.stringify(history(hi, model(call), user(result)));
    const { prompt } = accept(body.replace('"response":{}', `"response":${response}`));
    expect(prompt.messages.at(-1)!.text).toBe(text);
  });
});

describe("properties", () => {
  it("streams add up to their body", () => {
    const models = fc.constantFrom(OLD, NEW);
    const replies = fc.record({
      text: fc.option(anyText),
      reasoning: fc.option(fc.record({ text: anyText }), { nil: undefined }),
      calls: fc.array(fc.record({ id: anyText, name: anyText, arguments: fc.json() }), {
        maxLength: 3,
      }),
      finish: fc.constantFrom("stop", "length", "filter"),
      usage: fc.record({ promptTokens: fc.nat(), completionTokens: fc.nat() }),
    });
    const joined = (bodies: unknown[]) => {
      const all = JSON.parse(JSON.stringify(bodies));
      const parts = all.flatMap((body: typeof all) => body.candidates[0].content.parts ?? []);
      const each = (read: (part: typeof all) => unknown) => parts.map(read).filter(Boolean);
      return {
        text: each((part) => !part.thought && part.text).join(""),
        thought: each((part) => part.thought && part.text).join(""),
        calls: each((part) => part.functionCall),
        signatures: each((part) => part.thoughtSignature),
        last: { ...all.at(-1), candidates: { ...all.at(-1).candidates[0], content: null } },
      };
    };
    fc.assert(
      fc.property(models, replies, (name, reply) => {
        const request = accept(history(hi), name);
        const body = request.render(reply);
        const frames = request.frames(body);
        expect(joined(frames.map(({ data }) => data))).toEqual(joined([body]));
        expect(frames.findIndex(request.api.isFinish)).toBe(frames.length - 1);
      }),
      seeded(),
    );
  });

  it("any JSON, at any place in a request, gets a reply or a refusal", () => {
    const valid = JSON.stringify({
      ...taking({ type: "array", items: { anyOf: [{ enum: ["a"] }] } }),
      ...history(hi, model(signed("AA==")), user(result)),
      toolConfig: { functionCallingConfig: { mode: "ANY" } },
      generationConfig: { candidateCount: 2, responseJsonSchema: {} },
    });
    fc.assert(
      fc.property(fc.nat(50), fc.jsonValue({ maxDepth: 2 }), (place, junk) => {
        let at = 0;
        const body = JSON.parse(valid, (_, value) => (at++ === place ? junk : value));
        outliner.request({ ...body });
        try {
          const { api, prompt, render, frames } = accept(JSON.stringify(body), NEW);
          expect(api.tokens.messages(prompt.messages) + api.tokens.schemas(prompt)).toBeGreaterThan(
            0,
          );
          expect(frames(render({ text: "Hi", calls: [], finish: "stop" }))).not.toEqual([]);
          expect(frames({ candidates: [{ content: { parts: [junk] } }, junk] })).not.toEqual([]);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }),
      seeded(500),
    );
  });
});
