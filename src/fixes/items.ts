import type { SyntaxNode } from "@lezer/common";
import { marksIn } from "./marks.ts";
import {
  childrenOf,
  isComment,
  remembered,
  textOf,
  type Edit,
  type Range,
  type Source,
} from "./syntax.ts";

/** A statement, argument, property or list item. Its range takes in the comments above it. */
export interface Item extends Range {
  nodes: [SyntaxNode, ...SyntaxNode[]];
  marks: string[];
}

const BLOCK = /^(Script|Body|Block|ClassBody)$/;
const LIST = /^(ArgList|ParamList|ImportGroup|(Array|Dictionary|Object|Set|Tuple)Expression)$/;

export const isBlock = ({ name }: SyntaxNode) => BLOCK.test(name);
export const hasItems = (node: SyntaxNode) => isBlock(node) || LIST.test(node.name);

export const isDocstring = ({ nodes: [node] }: Item) =>
  node.name === "ExpressionStatement" && node.firstChild?.name === "String";

export function splitAtCommas(nodes: SyntaxNode[]): Item["nodes"][] {
  const groups: SyntaxNode[][] = [[]];
  for (const node of nodes) {
    if (node.name === ",") groups.push([]);
    else if (!isComment(node) && !/^[()[\]{}]$/.test(node.name)) groups.at(-1)?.push(node);
  }
  return groups.flatMap(([first, ...rest]) => (first ? [[first, ...rest]] : []));
}

function groupsOf(container: SyntaxNode): Item["nodes"][] {
  const children = childrenOf(container);
  if (!isBlock(container)) return splitAtCommas(children);
  const statements = children.filter((node) => !isComment(node) && !/^[:;{}]$/.test(node.name));
  return statements.map((node) => [node]);
}

/** Where the comments begin that stand on their own lines, right above a position. */
function withCommentsAbove(source: Source, from: number): number {
  const { code, comments } = source;
  const above = comments.findLast(({ to }) => to <= from);
  if (!above || !/^[ \t]*\n[ \t]*$/.test(code.slice(above.to, from))) return from;
  const ownLine = !code.slice(code.lastIndexOf("\n", above.from) + 1, above.from).trim();
  return ownLine ? withCommentsAbove(source, above.from) : from;
}

/** Python's blocks take in the space and comments after them, which belong to what follows. */
function endOf(source: Source, node: SyntaxNode): number {
  const { code, comments } = source;
  const text = textOf(source, node).replace(/(\n[ \t]*(#.*)?)+$/, "");
  const end = node.from + text.trimEnd().length;
  const next = comments.find(({ from }) => from >= end);
  return next && /^[ \t]*$/.test(code.slice(end, next.from)) ? next.to : end;
}

const readItems = remembered((container, source: Source) => {
  const items: Item[] = [];
  const inBlock = isBlock(container);
  for (const nodes of groupsOf(container)) {
    const start = nodes[0].from;
    const from = withCommentsAbove(source, start);
    const own = marksIn(textOf(source, { from, to: start }));
    const last = items.at(-1);
    const runsOn = inBlock && last && !/\n\s*\n/.test(textOf(source, { from: last.to, to: from }));
    const marks = own.length === 0 && runsOn ? last.marks : own;
    items.push({ nodes, from, to: endOf(source, nodes.at(-1) ?? nodes[0]), marks });
  }
  return items;
});

/** A mark covers one item of a list, or the statements up to a blank line or the next mark. */
export const itemsOf = (source: Source, container: SyntaxNode) => readItems(container, source);

/** The edits that take items out of their list or block, with their commas and spacing. */
export function removing({ code }: Source, items: Item[], gone: Item[]): Edit[] {
  return gone.map((item) => {
    const at = items.indexOf(item);
    const [before, after] = [items[at - 1], items[at + 1]];
    const leads = items.slice(0, at).every((each) => gone.includes(each) || isDocstring(each));
    if (after && leads) return { from: item.from, to: after.from };
    if (before && !items.every((each) => gone.includes(each))) {
      return { from: before.to, to: item.to };
    }
    return { from: item.from, to: item.to + (code[item.to] === "," ? 1 : 0) };
  });
}
