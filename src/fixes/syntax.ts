import type { SyntaxNode } from "@lezer/common";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { LRUCache } from "lru-cache";

export type Language = "python" | "typescript";

/** The longest line that is written. */
export const WIDTH = 100;

const PARSERS = { python, typescript: javascript.configure({ dialect: "ts" }) };

export function languageOf(file: string): Language | undefined {
  if (file.endsWith(".py")) return "python";
  return /\.[cm]?[jt]s$/.test(file) ? "typescript" : undefined;
}

export interface Range {
  from: number;
  to: number;
}

export interface Source {
  code: string;
  language: Language;
  root: SyntaxNode;
  comments: Range[];
}

export const isComment = ({ name }: SyntaxNode) => name.endsWith("Comment");

/** Lezer makes a new object at each step of a walk, and a file is walked many times. */
export function remembered<Value, More extends unknown[]>(
  read: (node: SyntaxNode, ...more: More) => Value,
) {
  const known = new WeakMap<SyntaxNode, Value>();
  return (node: SyntaxNode, ...more: More): Value => {
    const value = known.get(node) ?? read(node, ...more);
    known.set(node, value);
    return value;
  };
}

export const childrenOf = remembered((node) => {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
});

/** A node and everything in it, in the order of the text. */
export const nodesIn = remembered((node) => {
  const all: SyntaxNode[] = [];
  const visit = (each: SyntaxNode) => {
    all.push(each);
    childrenOf(each).forEach(visit);
  };
  visit(node);
  return all;
});

/** Many steps leave a snippet as it was, and every snippet of a file starts from the same text. */
const parsed = new LRUCache<string, Source>({ max: 50 });

export function parse(code: string, language: Language): Source {
  const known = parsed.get(language + code);
  if (known) return known;
  const root = PARSERS[language].parse(code).topNode;
  const comments = nodesIn(root)
    .filter(isComment)
    .map(({ from, to }) => ({ from, to }));
  const source = { code, language, root, comments };
  parsed.set(language + code, source);
  return source;
}

export const textOf = ({ code }: Source, { from, to }: Range) => code.slice(from, to);

export interface Edit extends Range {
  text?: string;
}

/** An edit that begins inside an earlier one only extends what that one removes. */
export function edited(source: Source, edits: Edit[]): Source {
  if (edits.length === 0) return source;
  const { code, language } = source;
  let [result, at] = ["", 0];
  for (const { from, to, text = "" } of edits.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    if (from >= at) result += code.slice(at, from) + text;
    at = Math.max(at, to);
  }
  return parse(result + code.slice(at), language);
}
