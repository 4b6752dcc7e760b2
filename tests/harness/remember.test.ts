import { expect, test, vi } from "vitest";
import { remember } from "../../harness/base/remember.ts";

type Keys = [unknown, ...unknown[]];

test("works out one answer for each list of keys", () => {
  const lists: Keys[] = [
    [undefined],
    ["a"],
    ["a", "b"],
    ["b", "a"],
    ["a,b"],
    [1],
    ["1"],
    [{}],
    [{}],
  ];
  const listOf = remember((...keys: Keys) => keys);
  const answers = lists.map((keys) => listOf(...keys));
  expect(answers).toEqual(lists);
  expect(new Set(answers).size).toBe(lists.length);
  lists.forEach((keys, index) => expect(listOf(...keys)).toBe(answers[index]));
});

test("remembers an answer of undefined, but not an error", () => {
  const compute = vi.fn<(a: string, b: string) => undefined>().mockImplementationOnce(() => {
    throw new Error("Not yet.");
  });
  const find = remember(compute);
  expect(() => find("a", "b")).toThrow("Not yet.");
  expect([find("a", "b"), find("a", "b")]).toEqual([undefined, undefined]);
  expect(compute).toHaveBeenCalledTimes(2);
});
