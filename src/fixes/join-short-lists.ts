import type { SyntaxNode } from "@lezer/common";
import { itemsOf } from "./items.ts";
import { edited, nodesIn, textOf, WIDTH, type Edit, type Source } from "./syntax.ts";

const JOINABLE = /^(ArgList|ParamList|(Array|Dictionary|Object)Expression)$/;

function joined(source: Source, list: SyntaxNode): Edit[] {
  const { code, comments } = source;
  const { from, to } = list;
  const hasComment = comments.some((each) => each.from > from && each.to < to);
  if (!JOINABLE.test(list.name) || code[from + 1] !== "\n" || hasComment) return [];
  const inner = itemsOf(source, list).map((item) => textOf(source, item));
  const pad = list.name === "ObjectExpression" && inner.length > 0 ? " " : "";
  const text = [code[from], inner.join(", "), code[to - 1]].join(pad);
  const [before, after] = [code.slice(0, from).split("\n").at(-1), code.slice(to).split("\n")[0]];
  const fits = !text.includes("\n") && `${before}${text}${after}`.length <= WIDTH;
  return fits ? [{ from, to, text }] : [];
}

/** Puts a list that has lost items on one line, if it fits there now. */
export function joinShortLists(source: Source): Source {
  const edits = nodesIn(source.root).flatMap((node) => joined(source, node));
  return edits.length > 0 ? joinShortLists(edited(source, edits)) : source;
}
