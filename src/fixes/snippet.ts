import { dropOtherFixes } from "./drop-other-fixes.ts";
import { dropUnused } from "./drop-unused.ts";
import { importsOf } from "./imports.ts";
import { itemsOf } from "./items.ts";
import { joinShortLists } from "./join-short-lists.ts";
import { markedLines } from "./marked-lines.ts";
import { marksIn, withOnlyMarks } from "./marks.ts";
import { definedBy, neededBy } from "./names.ts";
import { outlineSnippet } from "./outline-snippet.ts";
import { languageOf, parse, textOf, type Source } from "./syntax.ts";

function statementsOf(source: Source, wanted: string[]) {
  return itemsOf(source, source.root).map((item) => ({
    ...item,
    defines: definedBy(source, item),
    needs: neededBy(source, item),
    isWanted: [...item.marks, ...marksIn(textOf(source, item))].some((name) =>
      wanted.includes(name),
    ),
  }));
}
type Statement = ReturnType<typeof statementsOf>[number];

const uses = (user: Statement, used: Statement) =>
  user.needs.some((name) => used.defines.includes(name));

/** The fixes' own statements, those that apply them, and all that these depend on. */
function neededOf(statements: Statement[]): Set<Statement> {
  const kept = new Set(statements.filter(({ isWanted }) => isWanted));
  const unmarked = statements.filter(({ marks }) => marks.length === 0);
  // A loop over a set also visits what is added on the way.
  for (const each of kept) for (const user of unmarked) if (uses(user, each)) kept.add(user);
  for (const each of kept) for (const used of statements) if (uses(each, used)) kept.add(used);
  return kept;
}

/** The text of the statements that the fixes need, with only the imported names that these use. */
function neededPart(source: Source, wanted: string[]): Source {
  const statements = statementsOf(source, wanted);
  const kept = neededOf(statements);
  const needs = new Set([...kept].flatMap((each) => each.needs));
  let [text, newlines, end] = ["", 0, 0];
  for (const statement of statements) {
    // The widest gap among the skipped statements keeps groups apart.
    const gap = textOf(source, { from: end, to: statement.from }).split("\n").length - 1;
    newlines = Math.max(newlines, Math.min(gap, source.language === "python" ? 3 : 2), 1);
    end = statement.to;
    if (!kept.has(statement)) continue;
    const imports = importsOf(source, statement.nodes[0]);
    const lines = imports?.write(imports.names.filter(({ name }) => needs.has(name)));
    text += "\n".repeat(newlines) + (lines ?? textOf(source, statement));
    newlines = 0;
  }
  return parse(text.trimStart(), source.language);
}

/**
 * A hardened file, cut down to what the named fixes need: their lines, the functions that apply
 * them, their helpers and their imports. A file in a language that has no kit gives only the
 * marked lines. Undefined if the file marks none of them.
 */
export function snippetFor(code: string, file: string, names: string[]): string | undefined {
  const language = languageOf(file);
  const clean = code.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  if (/\.(go|java)$/.test(file)) return outlineSnippet(clean, names);
  if (!language) return markedLines(clean, names) || undefined;
  const whole = parse(clean, language);
  const lean = dropUnused(neededPart(dropOtherFixes(whole, names), names), whole);
  // A parameter that went may have been the last use of a type or an import.
  return withOnlyMarks(joinShortLists(neededPart(lean, names)).code, names) || undefined;
}
