import { describe, expect, it } from "vitest";
import { Endpoints } from "../../harness/wire/endpoints.ts";
import { Refusal } from "../../harness/wire/refusal.ts";
import { replyResponse } from "../../harness/wire/response.ts";
import { claudeTrialOn, greeting, MESSAGES } from "../support/anthropic.ts";

const NEW = { "anthropic-version": "2026-10-21" };
const mark = { cache_control: { type: "ephemeral" } };
const text = (words: string) => ({ type: "text", text: words });
const call = (id: string) => ({ type: "tool_use", id, name: "f", input: {} });
const result = (id: string) => ({ type: "tool_result", tool_use_id: id, content: "x" });
const thought = (signature: string) => ({ type: "thinking", thinking: "Hm.", signature });
const model = (...content: unknown[]) => ({ role: "assistant", content });
const user = (...content: unknown[]) => ({ role: "user", content });
const after = (...more: object[]) => ({ ...greeting, messages: [...greeting.messages, ...more] });
const tool = (name: string) => ({ name, input_schema: { type: "object" } });
const marked = (count: number) => Array.from({ length: count }, () => ({ ...text("x"), ...mark }));
const thinking = (body: object, budget_tokens = 1024) => {
  return { ...body, thinking: { type: "enabled", budget_tokens } };
};
const on = (name: string, body: object) => ({ ...body, model: `claude-${name}` });
const SYSTEM = { role: "system", content: "x" };

function outcome(body: object, headers = {}, endpoints = new Endpoints("anthropic")) {
  try {
    endpoints.accept({ path: MESSAGES, headers, text: JSON.stringify(body) });
    return "served";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return `${error.error.status} ${error.message}`;
  }
}

it.each<[string, object, object?]>([
  ["model: Field required", { ...greeting, model: undefined }],
  ["messages: Field required", { ...greeting, messages: undefined }],
  ["max_tokens: Field required", { ...greeting, max_tokens: undefined }],
  ["at least one message", { ...greeting, messages: [] }],
  ["messages[1].role", after({ role: "tool", content: "x" })],
  ["content[0].input", after(model({ ...call("a"), input: "{" }), user(result("a")))],
  ["messages.1: `tool_use` ids were found without", after(model(call("a")))],
  ["immediately after: a.", after(model(call("a")), user(text("x")))],
  ["immediately after: b.", after(model(call("a"), call("b")), user(result("a")))],
  ["immediately after: a.", after(model(call("a")), user(text("x"), result("a")))],
  ["immediately after: a.", after(model(call("a")), user(text("x")), user(result("a")))],
  ["messages.1.content.0: unexpected `tool_use_id`", after(user(result("a")))],
  ["a single result", after(model(call("a")), user(result("a"), result("a")))],
  ["must be unique", after(model(call("a"), call("a")), user(result("a")))],
  ["id: String should match", after(model(call("a.b")), user(result("a.b")))],
  ["blocks must be non-empty", after(model(text(""), call("a")), user(result("a")))],
  ["system: text content", { ...greeting, system: [text("")] }],
  ["messages.1: all messages must have non-empty", after(model(), user(text("x")))],
  ["messages.1: all messages must have non-empty", after({ role: "user", content: "" })],
  ["trailing whitespace", after(model(text("It is ")))],
  ["prefill", on("sonnet-4-6", after(model(text("It is"))))],
  ["prefill", on("sonnet-4.6", after(model(text("It is"))))],
  ["prefill", on("opus-5", after(model(text("It is"))))],
  ['Unexpected role "system"', after(SYSTEM)],
  ["Found 5.", { ...after(user(...marked(4))), tools: [{ ...tool("f"), ...mark }] }],
  ["Found 5.", { ...greeting, system: marked(4), ...mark }],
  ["tools.0.custom.name", { ...greeting, tools: [tool("a.b")] }],
  ["tools.0.custom.name", { ...greeting, tools: [tool("a".repeat(129))] }],
  ["names must be unique", { ...greeting, tools: [tool("f"), tool("f")] }],
  ["greater than or equal to 1024", thinking(greeting, 1023)],
  ["`max_tokens` must be greater", thinking(greeting, 2000)],
  ["may only be set to 1", thinking({ ...greeting, temperature: 0 })],
  ["forces tool use", thinking({ ...greeting, tools: [tool("f")], tool_choice: { type: "any" } })],
  ["but found `tool_use`", thinking(after(model(call("a")), user(result("a"))))],
  ["Invalid `signature`", after(model(thought(""), call("a")), user(result("a")))],
  ["temperature: Extra inputs", { ...greeting, temperature: 1 }, NEW],
  ["top_p: Extra inputs", { ...greeting, top_p: 1 }, NEW],
  ["top_k: Extra inputs", { ...greeting, top_k: 1 }, NEW],
])("refuses: %s (%#)", (words, body, headers) => {
  expect(outcome(body, headers)).toMatch(/^400 /);
  expect(outcome(body, headers)).toContain(words);
});

it.each<[string, object, object?]>([
  [
    "unknown keys, blocks and tools",
    { ...after(user({ type: "x" })), x: 1, tools: [{ type: "x" }] },
  ],
  ["a temperature on the old version", { ...greeting, temperature: 0 }],
  [
    "roles that repeat",
    after(model(call("a")), model(call("b")), user(result("b")), user(result("a"), text("x"))),
  ],
  [
    "an id of an earlier turn",
    after(...[1, 2].flatMap(() => [model(call("a")), user(result("a"))])),
  ],
  ["an opening assistant message", { ...greeting, messages: [model(text("x")), user(text("y"))] }],
  ["a space among other blocks", after(model(text(" "), call("a")), user(result("a")))],
  ["an empty result", after(model(call("a")), user({ ...result("a"), content: undefined }))],
  ["an empty last assistant message", after(model())],
  ["prefill on an older model", on("sonnet-4-20250514", after(model(text("It is"))))],
  ["a system message on a newer model", on("opus-4-8", after(SYSTEM))],
  ["four marks", { ...after(user(...marked(4))), ...mark }],
  ["a long tool name", { ...greeting, tools: [tool("a".repeat(128))] }],
  [
    "more results for a running call",
    after(
      ...[model(call("a")), user({ ...result("a"), status: "running" })],
      ...[model(text("x")), user(result("a"))],
    ),
  ],
  [
    "a loop that thought once, at another provider",
    thinking(
      after(model(thought("S"), call("a")), user(result("a")), model(call("b")), user(result("b"))),
    ),
  ],
  [
    "an earlier turn without thinking",
    thinking(after(model(call("a")), user(result("a")), model(text("x")), user(text("y")))),
  ],
  [
    "a forced tool with adaptive thinking",
    { ...greeting, thinking: { type: "adaptive" }, tool_choice: { type: "any" } },
  ],
  [
    "a budget for a whole interleaved turn",
    thinking(greeting, 5000),
    { "anthropic-beta": "interleaved-thinking-2025-05-14" },
  ],
])("accepts %s", (_name, body, headers) => {
  expect(outcome(body, headers)).toBe("served");
});

describe.each([false, true])("thinking that the gateway has sent (stream: %s)", (stream) => {
  const endpoints = new Endpoints("anthropic");
  const request = endpoints.accept({
    path: MESSAGES,
    text: JSON.stringify({ ...greeting, stream }),
  });
  const redacted = { type: "redacted_thinking", data: "D" };
  const body = { content: [thought("S"), redacted, call("a")] };
  request.remember?.(replyResponse(request, body).chunks.join(""));

  it.each([
    ["served", [thought("S"), redacted]],
    ["Invalid `signature`", [thought("T"), redacted]],
    ["Invalid `signature`", [{ ...thought("T"), thinking: "Other." }]],
    ["cannot be modified", [{ ...thought("S"), thinking: "Other." }]],
    ["Invalid `data`", [thought("S"), { ...redacted, data: "E" }]],
  ])("comes back: %s (%#)", (words, blocks) => {
    const replay = thinking(after(model(...blocks, call("a")), user(result("a"))));
    expect(outcome(replay, {}, endpoints)).toContain(words);
  });
});

it("refuses in Anthropic's shape, even a body that is not JSON", async () => {
  const response = await claudeTrialOn("transport/healthy").post(MESSAGES, "{");
  expect([response.status, await response.json()]).toMatchObject([
    400,
    { type: "error", error: { type: "invalid_request_error" }, request_id: expect.any(String) },
  ]);
});
