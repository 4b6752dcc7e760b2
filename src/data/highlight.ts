import { bundledLanguages, codeToHtml } from "shiki";
import { codeColours } from "./code-colours.js";

const highlighted = new Map<string, Promise<string>>();

/** Source as HTML for both themes. The language is a file's extension, and may be unknown. */
export function highlight(code: string, language: string): Promise<string> {
  const html =
    highlighted.get(language + code) ??
    codeToHtml(code.trimEnd(), {
      lang: Object.hasOwn(bundledLanguages, language) && code.length < 50_000 ? language : "text",
      ...codeColours,
      colorsRendering: "none",
    });
  highlighted.set(language + code, html);
  return html;
}
