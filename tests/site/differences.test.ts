import { expect, test } from "vitest";
import { readPicks } from "../../src/compare/picks.ts";
import { leadingAmong, problemsIn } from "../../src/compare/problems.ts";
import type { Row, Run } from "../../src/compare/shapes.ts";
import { spreadGroups } from "../../src/compare/spreads.ts";

const run = (more: Partial<Run> = {}): Run => ({
  ...{ verdict: "pass", outcome: "answered", reason: "So it went.", href: "", findings: [] },
  ...{ attempts: 1, calls: 1, tokens: 100, ...more },
});
const failing = (finding: number, harm: Run["harm"] = "error") =>
  run({ verdict: "fail", harm, findings: [finding] });
const UNSUPPORTED = { gap: "unsupported" };
const row = (title: string, ...cells: Row["cells"]): Row => ({
  ...{ arena: "Arena", title, href: title, mode: "Chat Completions", providers: [], cells },
});
const told = (...rows: Row[]) =>
  problemsIn(rows).map(({ standing, rows }) => `${standing}: ${rows.map((r) => r.title).join("")}`);

test("a cause is one problem, and the worst harm leads however late it comes", () => {
  const warning = run({ verdict: "warn", harm: "unsafe-action" });
  expect(
    told(
      row("a", warning, run()),
      row("b", failing(0), run()),
      row("c", failing(0), run()),
      row("d", run(), failing(0, "stuck")),
    ),
  ).toEqual(["clear: d", "clear: bc", "clear: a"]);
});

test("a framework is not called better where it fails too, or did not run", () => {
  expect(
    told(
      row("a", failing(0), UNSUPPORTED),
      row("b", failing(1), failing(1)),
      row("c", failing(2), run()),
      row("d", failing(2), failing(2)),
    ),
  ).toEqual(["partial: cd", "shared: b", "alone: a"]);
});

test("many problems of one harm do not push an endless loop out of the lead", () => {
  const unsafe = [..."abcdef"].map((id, n) => row(id, failing(n, "unsafe-action"), run()));
  const ranked = problemsIn([...unsafe, row("loop", run(), failing(0, "stuck"))]);
  expect(leadingAmong(ranked).map(({ rows }) => rows[0]?.title)).toEqual([..."abcd", "loop"]);
});

test("two that fail alike against a third are one entry, which names both causes", () => {
  const problems = problemsIn([row("a", failing(3), failing(7), run())]);
  expect(problems.map(({ sides }) => sides.map(({ findings }) => findings))).toEqual([
    [[3], [7], []],
  ]);
});

test("27 attempts against 3 shows though both pass, and a run that broke off is not cheap", () => {
  const gaveUp = (attempts: number) => run({ outcome: "raised", attempts, calls: 0, tokens: 0 });
  const groups = spreadGroups([
    row("a", gaveUp(9), gaveUp(3)),
    row("b", gaveUp(27), gaveUp(3)),
    row("c", gaveUp(4), gaveUp(3)),
    row("d", run({ tokens: 9000 }), gaveUp(1)),
  ]);
  expect(groups.map((own) => own.map(({ row, most }) => `${row.title} ${most.amount}`))).toEqual([
    ["b 27", "a 9"],
  ]);
});

test("a fifth framework is named as left out, and a repeat is no fifth", () => {
  const offers = [..."abcde"].map((id) => ({ id, name: id.toUpperCase() }));
  expect(readPicks([..."eedcba"], offers, [])).toEqual({
    ids: [..."edcb"],
    complaints: ["Only four fit side by side. Left out: A."],
  });
});
