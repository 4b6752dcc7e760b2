import { escapeText } from "entities";
import { bundledLanguages, codeToTokensBase, createCssVariablesTheme } from "shiki";
import type { BundledLanguage, ThemedToken } from "shiki";
import { remember } from "../../harness/base/remember.ts";

const LONGEST = 50_000;
const theme = createCssVariablesTheme();
const isKnown = (language: string): language is BundledLanguage =>
  Object.hasOwn(bundledLanguages, language);

/** A class from styles/code.css. Shiki's own inline colours would be most of a page's weight. */
const kindOf = ({ color = "" }: ThemedToken) =>
  /token-(comment|constant|function|keyword|string)/.exec(color)?.[1];

/** Neighbours of one kind share a span. */
function lineHtml(tokens: ThemedToken[]): string {
  const kinds = tokens.map(kindOf);
  const pieces = tokens.map(({ content }, index) => {
    const kind = kinds[index];
    const start = kind && kind !== kinds[index - 1] ? `<span class="${kind}">` : "";
    const end = kind && kind !== kinds[index + 1] ? "</span>" : "";
    return start + escapeText(content) + end;
  });
  return pieces.join("");
}

const inLanguage = remember((language: string) =>
  remember(async (code: string) => {
    if (!isKnown(language) || code.length >= LONGEST) return escapeText(code);
    const lines = await codeToTokensBase(code, { lang: language, theme });
    return lines.map(lineHtml).join("\n");
  }),
);

/** Source as HTML. The language is a file's extension, and may be unknown. */
export const highlight = (code: string, language: string) => inLanguage(language)(code.trimEnd());
