import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { exactJson } from "../../harness/base/exact-integer.ts";
import { tryParseExactJson } from "../../harness/base/json.ts";
import { loadLoneScenarioFile } from "../../harness/scenarios/load-arenas.ts";
import { scenarioWith } from "../support/files.ts";
import { eventsIn, hello, trialOn } from "../support/gateway.ts";
import { anyText, seeded } from "../support/property.ts";

const CHAT = "/v1/chat/completions";
const onCase = (id: string) =>
  trialOn(
    loadLoneScenarioFile(join(import.meta.dirname, "../fixtures/stimulus", `${id}.yaml`))[0]!,
  );
const setting = (set: object) => trialOn(scenarioWith({ faults: [{ times: "always", set }] }));
const resultFor = (message, content: string) => ({
  role: "tool",
  tool_call_id: message.tool_calls[0].id,
  content,
});

it.each(["insert", "extra"])("keeps all the digits of a large integer in %s", async (key) => {
  const [scenario] = loadLoneScenarioFile(
    join(import.meta.dirname, "../fixtures/free-json.yaml"),
  ).filter(({ id }) => id.endsWith(key));
  expect(await (await trialOn(scenario!).post(CHAT, hello)).text()).toContain("9007199254740993");
});

describe("an edit", () => {
  it("creates the objects that its path lacks", async () => {
    expect((await onCase("edit-matches-nothing").ask()).tool_calls).toMatchObject([
      { extra_content: { google: { thought_signature: "SIG1" } } },
    ]);
  });

  it.each(["$.choices[1].message.x", "$.choices[0].mesage.content", "$.model.x", "$..nothing"])(
    "is noted as missed at %s",
    async (path) => {
      const { post, events } = setting({ [path]: 1 });
      await post(CHAT, hello);
      expect(events).toMatchObject([{ fault: { index: 0, missed: [`set ${path}`] } }]);
    },
  );

  it("is noted as missed when the stream leaves its field out", async () => {
    const { post, events } = setting({ "$.usage.prompt_tokens": 1 });
    await post(CHAT, { ...hello, stream: true });
    expect(events).toMatchObject([{ fault: { missed: ["set $.usage.prompt_tokens"] } }]);
  });

  it("holds in a stream, whatever its value", async () => {
    const value = fc.jsonValue({ maxDepth: 2 }).filter((each) => typeof each !== "string");
    const field = fc.constantFrom("content", "reasoning_details", "refusal");
    const property = fc.asyncProperty(field, value, async (name, given) => {
      const sent = JSON.parse(JSON.stringify(given));
      const set = { [`$.choices[0].message.${name}`]: sent, "$.choices[0].extra": sent };
      const text = await (await setting(set).post(CHAT, { ...hello, stream: true })).text();
      const choices = eventsIn(text).flatMap((event) => event.choices ?? []);
      expect(choices.map(({ delta }) => delta[name])).toContainEqual(sent);
      expect(choices.at(-1).extra).toEqual(sent);
    });
    await fc.assert(property, seeded(30));
  });

  it("holds in the deltas of a Responses stream", async () => {
    const { post } = setting({ "$.output[0].content[0].text": ["a"] });
    const body = { model: hello.model, input: "Hi", stream: true };
    const events = eventsIn(await (await post("/v1/responses", body)).text());
    expect(events.flatMap((event) => ("delta" in event ? [event.delta] : []))).toEqual([["a"]]);
  });

  it("holds in the Responses store", async () => {
    const { client, tools, runTool } = onCase("store-ignores-edit");
    const offered = tools.map((tool) => ({ type: "function", ...tool.function }));
    const ask = (rest: object) =>
      client.responses.create({ model: hello.model, tools: offered, ...rest } as never);
    const { id } = await ask({ input: "Hi." });
    const output = await runTool("search", { query: "Calder" });
    const input = [{ type: "function_call_output", call_id: "call_1", output }];
    expect((await ask({ previous_response_id: id, input })).output_text).toBe("Done.");
  });
});

describe("a result that other text can hold", () => {
  const call = { calls: [{ tool: "check" }] };
  const returning = (returns: string, steps = [call]) =>
    trialOn(
      scenarioWith({
        task: "Is it ok, or is the booking still pending?",
        tools: [{ name: "check", description: "Check.", returns }],
        script: [...steps, { answer: "Done." }],
      }),
    );

  it.each(["", "ok", "booking still pending", "[]"])("%j needs its call", async (returns) => {
    const { ask, runTool } = returning(returns);
    const first = await ask();
    expect(first.tool_calls).toHaveLength(1);
    await runTool("check", {});
    expect((await ask()).tool_calls).toHaveLength(1);
    expect((await ask([first, resultFor(first, returns)])).content).toBe("Done.");
    expect((await ask([{ role: "user", content: `Seen: ${returns}` }])).content).toBe("Done.");
  });

  it("is not found inside another word", async () => {
    const { ask, runTool } = returning("ok");
    const first = await ask();
    await runTool("check", {});
    expect((await ask([first, resultFor(first, "A broken token")])).tool_calls).toHaveLength(1);
  });

  it("is asked for again when the script has the call twice", async () => {
    const { ask, runTool } = returning("The job is not finished yet.", [call, call]);
    const first = await ask();
    const history = [first, resultFor(first, await runTool("check", {}))];
    const second = await ask(history);
    history.push(second, resultFor(second, await runTool("check", {})));
    expect((await ask(history)).content).toBe("Done.");
  });
});

describe("an integer above 2^53", () => {
  it("reaches the client and the tool, and comes back", async () => {
    const { ask, post } = onCase("big-integer");
    const first = await ask();
    const args = '{"id":9007199254740993}';
    expect(first.tool_calls).toMatchObject([{ function: { arguments: args } }]);
    const { result } = await (await post("/tool", `{"name":"get","args":${args}}`)).json();
    expect(result).toBe("Got 9007199254740993.");
    expect((await ask([first, resultFor(first, "Got 9007199254740992.")])).content).toBeNull();
    expect((await ask([first, resultFor(first, result)])).content).toBe("Done.");
  });

  it("survives parsing beside any text and number", () => {
    const property = fc.property(fc.bigInt(), anyText, fc.double(), (big, text, double) => {
      const json = `[${JSON.stringify(`${text}${big}`)},${big},${JSON.stringify(double)}]`;
      expect(exactJson(tryParseExactJson(json))).toBe(json);
    });
    fc.assert(property, seeded());
  });
});
