import type { SyntaxNode } from "@lezer/common";
import { hasItems, isDocstring, itemsOf, removing, type Item } from "./items.ts";
import { marksIn } from "./marks.ts";
import { definedBy, isMethod, namesThat, nodesThat } from "./names.ts";
import { childrenOf, edited, textOf, type Edit, type Source } from "./syntax.ts";

const LITERAL = /^(Array|Dictionary|Object)Expression$/;

/** The value of `name=value` or `name: value`, if it is a list or an object written in place. */
function literalOf({ nodes }: Item): SyntaxNode | undefined {
  const parts = nodes[0].name === "Property" ? childrenOf(nodes[0]) : nodes;
  const [, operator, value] = parts;
  const named = parts.length === 3 && /^(:|AssignOp)$/.test(operator?.name ?? "");
  return named && value && LITERAL.test(value.name) ? value : undefined;
}

function baseClassOf(source: Source, { nodes: [statement] }: Item): string | undefined {
  const node = statement.getChild("ClassDeclaration") ?? statement;
  const base =
    node.name === "ClassDefinition"
      ? node.getChild("ArgList")?.getChild("VariableName")
      : node.getChild("extends")?.nextSibling;
  return base ? textOf(source, base) : undefined;
}

/** Takes the lines of the other fixes out of each top-level statement. */
export function dropOtherFixes(source: Source, wanted: string[]): Source {
  const top = itemsOf(source, source.root);
  const isWanted = (marks: string[]) => marks.some((name) => wanted.includes(name));
  const holdsWanted = (item: Item) => isWanted([...item.marks, ...marksIn(textOf(source, item))]);
  const helpers = new Map(
    top.flatMap((item) => definedBy(source, item).map((name) => [name, item] as const)),
  );
  const helperMarks = ({ nodes }: Item) =>
    namesThat("uses", source, nodes).flatMap((name) => helpers.get(name)?.marks ?? []);

  /** `infer` lets an unmarked list item take the marks of the helpers that it names. */
  function isDropped(item: Item, infer: boolean): boolean {
    if (holdsWanted(item)) return false;
    if (item.marks.length > 0) return true;
    const [node] = item.nodes;
    if (node.parent?.name === "ArrayExpression") {
      const marks = infer ? helperMarks(item) : [];
      return marks.length > 0 && !isWanted(marks);
    }
    const literal = literalOf(item);
    if (literal) {
      const inner = itemsOf(source, literal);
      return inner.some((each) => isDropped(each, infer)) && !isWanted(helperMarks(item));
    }
    // A function may still be called, so only a method, a loop or a test goes with its lines.
    if (/Definition|Declaration|Decorated/.test(node.name) && !isMethod(node)) return false;
    const bodies = [...node.getChildren("Body"), ...node.getChildren("Block")];
    return bodies.length > 0 && bodies.every((body) => isEmptied(body, infer));
  }

  function isEmptied(body: SyntaxNode, infer: boolean): boolean {
    const items = itemsOf(source, body).filter((item) => !isDocstring(item));
    return items.length > 0 && items.every((item) => isDropped(item, infer));
  }

  function editsIn(node: SyntaxNode, infer: boolean): Edit[] {
    if (!hasItems(node)) return childrenOf(node).flatMap((child) => editsIn(child, infer));
    const items = itemsOf(source, node);
    const gone = items.filter((item) => isDropped(item, infer));
    const [first, last] = [gone[0], gone.at(-1)];
    if (node.name === "Body" && first && last && isEmptied(node, infer)) {
      return [{ from: first.from, to: last.to, text: "pass" }];
    }
    const kept = items.filter((item) => !gone.includes(item)).flatMap(({ nodes }) => nodes);
    return [...removing(source, items, gone), ...kept.flatMap((each) => editsIn(each, infer))];
  }

  /** A subclass that belongs to other fixes gives way to the class that it extends. */
  function classFor(name: string, seen: string[] = []): string {
    const item = helpers.get(name);
    if (!item || item.marks.length === 0 || holdsWanted(item) || seen.includes(name)) return name;
    return classFor(baseClassOf(source, item) ?? name, [...seen, name]);
  }

  const renames = nodesThat("uses", source, [source.root]).flatMap((node) => {
    const text = classFor(textOf(source, node));
    return text === textOf(source, node) ? [] : { from: node.from, to: node.to, text };
  });
  const removals = top.flatMap(({ nodes, marks }) => editsIn(nodes[0], marks.length === 0));
  return edited(source, [...removals, ...renames]);
}
