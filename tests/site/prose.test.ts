import { compile } from "@mdx-js/mdx";
import { expect, it } from "vitest";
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
