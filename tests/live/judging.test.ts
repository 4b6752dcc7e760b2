import { expect, it } from "vitest";
import { answerProblem } from "../../harness/live/check-answer.ts";
import { wilson } from "../../harness/live/summarize.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import { expectedAnswer } from "../../harness/scenarios/scenario.ts";

const tasks = loadArenas().flatMap(({ scenarios }) => scenarios.filter(({ live }) => live));

it("has 15 live tasks in each of three arenas", () => {
  const count = (id: string) => tasks.filter(({ arena }) => arena === id).length;
  expect([...["tool_use", "rag", "structured_output"].map(count), tasks.length]).toEqual([
    15, 15, 15, 45,
  ]);
});

it.each(tasks)("$id passes its script's answer, and fails one beside the point", (task) => {
  const answer = expectedAnswer(task);
  expect(answerProblem(task.live!, answer, answer)).toBeUndefined();
  expect(answerProblem(task.live!, task.output ? {} : "It is 9999.", answer)).toBeDefined();
});

it.each([
  ["**1,250** crowns", 1250, true],
  ["It is forty-seven metres.", 47, true],
  ["47.0 m", 47, true],
  ["147 m", 47, false],
  ["47.5 m", 47, false],
  ["<think>47?</think>I do not know.", 47, false],
])("reads %j as stating %d: %s", (text, number, right) => {
  expect(answerProblem({ states: [number] }, text, "") === undefined).toBe(right);
});

it("gives Wilson's interval", () => {
  expect(wilson(0.5, 10).map((end) => end.toFixed(4))).toEqual(["0.2366", "0.7634"]);
  expect(wilson(1, 15).map((end) => end.toFixed(4))).toEqual(["0.7961", "1.0000"]);
});
