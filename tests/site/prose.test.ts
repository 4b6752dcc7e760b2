import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "@mdx-js/mdx";
import { expect, it } from "vitest";
import { projectRoot } from "../../harness/base/paths.ts";
import { findingIndex } from "../../src/claims/finding-index.ts";
import { joinInline } from "../../src/claims/join-inline.js";

const paragraphsIn = async (text: string) =>
  String(await compile(text, { jsx: true, remarkPlugins: [joinInline] })).match(
    /<_components\.p>/g,
  );

it.each([
  "It costs\n<Figure />\ntokens.",
  'It costs{" "}\n<Figure />{" "}\ntokens.',
  'It costs\n{" "}<Figure />\ntokens.',
])("keeps a figure on its own line in its sentence: %j", async (text) => {
  expect(await paragraphsIn(text)).toHaveLength(1);
  expect(await paragraphsIn(`${text}\n\nAnother thought.`)).toHaveLength(2);
});

it("has the list of findings that `npm run schemas` would write", async () => {
  const content = join(projectRoot, "content");
  expect(readFileSync(join(content, "findings.json"), "utf8")).toBe(await findingIndex(content));
});
