import { expect, it } from "vitest";
import { storyOf } from "../../src/evidence/story.ts";

function exchange(channel: number, method: string, params: object, reply: object, note?: string) {
  const event = (from: string, body: object) => ({
    ...{ type: "mcp", at: channel, server: "desk", transport: "http", kind: "message" },
    ...{ channel, from, method, text: JSON.stringify({ id: channel, ...body }) },
  });
  const fault = note && { note, fault: { index: 0 } };
  return [event("client", { method, params }), { ...event("server", reply), ...fault }];
}
const story = (events: object[]) => storyOf({ mode: "plain", events } as never);

it("tells a request with its reply, and a repeat once", () => {
  const page = { result: { tools: [{ name: "search" }], nextCursor: "a" } };
  const lists = Array.from({ length: 400 }, (_, n) => exchange(n, "tools/list", {}, page));
  expect(story(lists.flat())).toMatchObject([
    {
      detail: expect.stringContaining("400 times"),
      parts: [{ label: "← server", text: '{"nextCursor":"a","tools":["search"]}' }],
    },
  ]);
});

it("never leaves a fault in the hidden middle", () => {
  const calls = Array.from({ length: 40 }, (_, n) =>
    exchange(
      n,
      "tools/call",
      { name: `tool${n}` },
      { result: {} },
      n === 20 ? "Edited." : undefined,
    ),
  );
  const steps = story(calls.flat());
  expect(steps).toHaveLength(21);
  expect(steps.slice(14, 17)).toMatchObject([
    { head: "6 more events are in the raw trace" },
    { kind: "fault", at: 20 },
    { head: "15 more events are in the raw trace" },
  ]);
});
