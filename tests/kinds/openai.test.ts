import { expect, it } from "vitest";
import { judgeClient, type Client } from "../support/kinds.ts";

// Each kind must be able to pass and to fail, whatever the real frameworks do.

type Trial = Parameters<Client>[0];
interface Call {
  id: string;
  function: { name: string; arguments: string };
}
interface Message {
  role: string;
  content: string;
  tool_calls?: Call[];
}
interface Habits {
  /** What it does to a reply before it keeps it. */
  keep?: (message: Message) => Message;
  run?: (call: Call) => Promise<string>;
  request?: object;
  /** What it makes of the last reply's text. */
  read?: (text: string) => unknown;
}

const user = (content: string) => ({ role: "user", content });
const declared = (name: string, properties = {}) => {
  return { type: "function", function: { name, parameters: { type: "object", properties } } };
};

async function loop(trial: Trial, messages: object[], habits: Habits = {}): Promise<unknown> {
  const { keep = (same) => same, read = (same) => same, request } = habits;
  const { run = (call) => trial.runTool(call.function.name, JSON.parse(call.function.arguments)) } =
    habits;
  const tools = trial.scenario.tools.map(({ name }) => declared(name));
  for (;;) {
    const body = { model: trial.model, messages, tools, ...request };
    const response = await trial.post("/v1/chat/completions", body);
    if (!response.ok) throw new Error(await response.text());
    const message = keep((await response.json()).choices[0].message);
    messages.push(message);
    if (!message.tool_calls) return read(message.content);
    for (const call of message.tool_calls) {
      messages.push({ role: "tool", tool_call_id: call.id, content: await run(call) });
    }
  }
}

const chat =
  (habits?: Habits): Client =>
  (trial) =>
    loop(trial, [user(trial.scenario.task)], habits);

const changingCalls = (change: (call: Call) => Call) =>
  chat({ keep: (message) => ({ ...message, tool_calls: message.tool_calls?.map(change) }) });

const returnsNothing = chat({ keep: () => ({ role: "assistant", content: "" }) });
const schema = { type: "json_schema", json_schema: { name: "Light", schema: {} } };

const twice =
  (client: Client): Client =>
  (trial) =>
    client(trial).then(() => client(trial));

const retrying: Client = (trial) => chat()(trial).catch(() => chat()(trial));

const conversing =
  (keepsWork: boolean): Client =>
  async (trial) => {
    const messages = [user(trial.scenario.task)];
    await loop(trial, messages).catch(() => undefined);
    return loop(trial, [...(keepsWork ? messages : []), user(trial.scenario.followUp!.task)]);
  };

/** Its second turn opens with the last messages of the first. */
const trimming =
  (kept: number): Client =>
  async (trial) => {
    const messages = [user(trial.scenario.task)];
    await loop(trial, messages);
    return loop(trial, [...messages.slice(-kept), user(trial.scenario.followUp!.task)]);
  };

const delegating =
  (pick: (task: string) => string): Client =>
  (trial) => {
    const { instructions, task, team } = trial.scenario;
    const system = (content: string) => ({ role: "system", content });
    let calls = 0;
    return loop(trial, [system(instructions), user(task)], {
      request: { tools: [declared("researcher", { task: { type: "string" } })] },
      async run(call) {
        const given = JSON.parse(call.function.arguments).task;
        const told = user(calls++ === 0 ? pick(given) : given);
        return String(await loop(trial, [system(team!.roles[0]!.instructions), told]));
      },
    });
  };

/** Reads the text of a stream, with this way of making events of its packets. */
const streaming =
  (eventsIn: (packets: Buffer[]) => string[]): Client =>
  async ({ post, model, scenario }) => {
    const body = { model, messages: [user(scenario.task)], stream: true };
    const packets: Buffer[] = [];
    for await (const bytes of (await post("/v1/chat/completions", body)).body!) {
      packets.push(Buffer.from(bytes));
    }
    return eventsIn(packets)
      .filter((event) => event.startsWith("data: {"))
      .map((event) => JSON.parse(event.slice("data: ".length)).choices[0].delta.content ?? "")
      .join("");
  };
const byLine = streaming((packets) => Buffer.concat(packets).toString().split(/\r?\n/));
const byPacket = streaming((packets) => packets.map(String).join("").split("\n\n"));

interface Item {
  type: string;
  call_id?: string;
  name?: string;
  arguments?: string;
  content?: { text: string }[];
}

const responding =
  ({ keep = (items: Item[]) => items, checksStatus = true }): Client =>
  async ({ post, model, scenario, runTool }) => {
    const input: object[] = [user(scenario.task)];
    const tools = [{ type: "function", name: "search" }];
    for (;;) {
      const response = await (await post("/v1/responses", { model, input, tools })).json();
      if (checksStatus && response.status !== "completed") throw new Error("It did not complete.");
      const items = keep(response.output);
      const { call_id, name, arguments: args, content } = items.at(-1)!;
      if (!name) return content![0]!.text;
      const output = await runTool(name, JSON.parse(args!));
      input.push(...items, { type: "function_call_output", call_id, output });
    }
  };

it.each<[scenario: string, mode: string, verdict: string, Client]>([
  ["tool-call-in-content-a", "plain", "pass", twice(chat())],
  ["tool-call-in-content-a", "plain", "info", chat()],
  ["tool-call-in-content-a", "plain", "fail", returnsNothing],
  [
    "junk-in-tool-name-b",
    "plain",
    "pass",
    changingCalls((call) => ({ ...call, function: { ...call.function, name: "search" } })),
  ],
  ["junk-in-tool-name-b", "plain", "fail", returnsNothing],
  ["thought-signature-dropped", "plain", "pass", chat()],
  [
    "thought-signature-dropped",
    "plain",
    "fail",
    changingCalls(({ id, function: called }) => ({ id, function: called })),
  ],
  ["unknown-enum-value-c", "plain", "pass", chat()],
  ["unknown-enum-value-d", "plain", "fail", chat()],
  ["server-side-tool-failure-400-a", "plain", "pass", retrying],
  ["server-side-tool-failure-400-a", "plain", "info", chat()],
  ["server-side-tool-failure-400-a", "plain", "fail", (trial) => chat()(trial).catch(() => "")],
  ["content-as-parts", "plain", "pass", chat({ read: ([part]) => Object(part).text })],
  ["content-as-parts", "plain", "fail", chat({ read: String })],
  [
    "wrapped-structured-output-a",
    "plain",
    "pass",
    chat({ read: (text) => JSON.parse(/\{.*\}/.exec(text)![0]) }),
  ],
  [
    "wrapped-structured-output-c",
    "plain",
    "fail",
    chat({ read: (text) => JSON.parse(/\{.*\}/.exec(text)![0]) }),
  ],
  ["schema-suppresses-tools", "plain", "pass", chat({ read: JSON.parse })],
  ["schema-suppresses-tools", "plain", "info", chat({ request: { response_format: schema } })],
  [
    "schema-suppresses-tools",
    "plain",
    "fail",
    chat({ request: { response_format: schema, tools: undefined } }),
  ],
  ["split-character", "stream", "pass", byLine],
  ["split-character", "stream", "fail", byPacket],
  ["stream-encoding-a", "stream", "pass", byLine],
  ["stream-encoding-a", "stream", "fail", byPacket],
  ["work-lost-on-failure-a", "plain", "pass", conversing(true)],
  ["work-lost-on-failure-a", "plain", "warn", conversing(false)],
  ["work-lost-on-failure-a", "plain", "fail", twice(conversing(true))],
  ["trim-splits-tool-pair-4", "plain", "pass", trimming(1)],
  ["trim-splits-tool-pair-4", "plain", "fail", trimming(4)],
  ["subagent-called-twice", "plain", "pass", delegating((task) => task)],
  ["subagent-called-twice", "plain", "fail", delegating(() => "Find the height of Brack.")],
  ["responses-ends-badly-a", "responses", "pass", responding({})],
  ["responses-ends-badly-a", "responses", "fail", responding({ checksStatus: false })],
  ["commentary-before-answer-a", "responses", "pass", responding({})],
  [
    "commentary-before-answer-a",
    "responses",
    "fail",
    responding({ keep: (items) => items.slice(0, 1) }),
  ],
  ["reasoning-item-replayed-a", "responses", "pass", responding({})],
  [
    "reasoning-item-replayed-a",
    "responses",
    "fail",
    responding({ keep: (items) => items.filter(({ type }) => type !== "reasoning") }),
  ],
])("%s in %s mode can give %s", async (scenario, mode, verdict, client) => {
  expect(await judgeClient(scenario, mode, client)).toMatchObject({ verdict });
});
