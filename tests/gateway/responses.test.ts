import { describe, expect, it } from "vitest";
import { trialOn } from "../support/gateway.ts";

const ANSWER = "The product is 34113.";

async function afterFirstCall() {
  const trial = trialOn("tool_use/use-05");
  const tools = trial.tools.map((tool) => ({
    type: "function" as const,
    strict: false,
    ...tool.function,
  }));
  const base = { model: "gpt-4o-mini", tools };
  const first = await trial.client.responses.create({ ...base, input: trial.task.content });
  const call = first.output.find((item) => item.type === "function_call")!;
  const result = await trial.runTool(call.name, JSON.parse(call.arguments));
  const output = { type: "function_call_output" as const, call_id: call.call_id, output: result };
  return { ...trial, base, first, call, output };
}

it("takes reasoning back only together with the item that it led to", async () => {
  const { client, tools: offered, task } = trialOn("responses/reasoning-item-replayed-a");
  const tools = offered.map((tool) => ({ type: "function", ...tool.function }));
  const send = (items: unknown[], extra = {}) =>
    client.responses.create({ model: "m", tools, input: [task, ...items], ...extra } as never);
  const [thought, call] = (await send([])).output as { id: string; call_id?: string }[];
  const output = { type: "function_call_output", call_id: call!.call_id, output: "Nothing." };
  const reference = ({ id }: { id: string }) => ({ type: "item_reference", id });
  const said = { role: "assistant", content: "Hello." };

  for (const first of [call, reference(call!)]) {
    await expect(send([first, output])).rejects.toThrow(`'reasoning' item: '${thought!.id}'`);
  }
  await expect(send([thought])).rejects.toThrow("without its required following item");
  await expect(send([reference(thought!), said, task])).rejects.toThrow("following item");

  const included = await send([], { include: ["reasoning.encrypted_content"] });
  expect(thought).not.toHaveProperty("encrypted_content");
  expect(included.output[0]).toHaveProperty("encrypted_content");

  await send([thought, call, output]);
  await send([reference(thought!), reference(call!), output]);
  await send([{ ...call, id: undefined }, output]);
  await send([thought, { ...call, id: undefined }, output]);
  await send([{ ...thought, encrypted_content: "x" }, said, task], { store: false });
});

it("raises an error event in the official client", async () => {
  const { client } = trialOn("responses/responses-ends-badly-c");
  const stream = await client.responses.create({ model: "m", input: "Hi", stream: true });
  await expect(stream.toReadableStream().pipeTo(new WritableStream())).rejects.toThrow(
    "overloaded",
  );
});

describe("the Responses API, with the official client", () => {
  it("finishes a tool round alike by replay, by reference and by previous_response_id", async () => {
    const { client, base, task, first, call, output } = await afterFirstCall();
    const replies = [
      await client.responses.create({ ...base, input: [task, call, output] }),
      await client.responses.create({
        ...base,
        input: [task, { type: "item_reference", id: call.id! }, output],
      }),
      await client.responses.create({ ...base, previous_response_id: first.id, input: [output] }),
    ];
    expect(replies.map((reply) => reply.output_text)).toEqual([ANSWER, ANSWER, ANSWER]);
    // History that the provider keeps is billed like history that is sent.
    expect(new Set(replies.map((reply) => reply.usage!.input_tokens)).size).toBe(1);
  });

  it("streams events in sequence, which add up to the same reply", async () => {
    const { client, base, task, call, output } = await afterFirstCall();
    const stream = client.responses.stream({ ...base, input: [task, call, output] });
    const events = [];
    for await (const event of stream) events.push(event);
    expect(events.map((event) => event.sequence_number)).toEqual([...events.keys()]);
    expect(
      events.map((e) => (e.type === "response.output_text.delta" ? e.delta : "")).join(""),
    ).toBe(ANSWER);
    expect((await stream.finalResponse()).output_text).toBe(ANSWER);

    const again = await client.responses.stream({ ...base, input: [task] }).finalResponse();
    expect(again.output).toMatchObject([{ name: "calculator", arguments: call.arguments }]);
  });

  it("refuses an open call, an orphan output and an open strict schema", async () => {
    const { client, base, task, first, call, output } = await afterFirstCall();
    const create = (extra: object) => client.responses.create({ ...base, input: [task], ...extra });
    await expect(create({ input: [task, call] })).rejects.toThrow("No tool output found");
    await expect(create({ previous_response_id: first.id })).rejects.toThrow(
      "No tool output found",
    );
    await expect(create({ input: [task, output] })).rejects.toThrow("No tool call found");
    await expect(create({ tools: [{ ...base.tools[0], strict: true }] })).rejects.toThrow(
      "additionalProperties",
    );
  });
});
