import { expect, it } from "vitest";
import { FaultSchedule } from "../../harness/faults/schedule.ts";

it("gives a fault to every request for as long as it lasts, counted from its first", () => {
  const schedule = new FaultSchedule([{ status: 429, times: 1, lasts: 5 }]);
  const position = { role: undefined, turn: 1, step: 1 };
  const arrival = { position, api: "chat", stream: false, body: {}, prompt: undefined, bytes: 0 };
  const statuses = [9000, 9001, 13_999, 14_000].map((now) => schedule.next(arrival, now)?.status);
  expect(statuses).toEqual([429, 429, 429, undefined]);
});
