/** One element of a page's MDX: an HTML tag such as `p`, or a component such as `Figure`. */
export class Element {
  constructor(
    readonly type: unknown,
    readonly props: Record<string, unknown>,
    readonly children: Tree,
    readonly line: number,
  ) {}
}

export type Tree = (Element | string)[];

/** The children that MDX hands to an element, without fragments and empty values. */
export function toTree(children: unknown): Tree {
  if (Array.isArray(children)) return children.flatMap(toTree);
  if (children instanceof Element) {
    return children.type === "fragment" ? children.children : [children];
  }
  return typeof children === "string" ? [children] : [];
}

export const elementsIn = (tree: Tree): Element[] =>
  tree.flatMap((node) => (node instanceof Element ? [node, ...elementsIn(node.children)] : []));

/** The words of a tree. `wordsFor` may give an element other words than its children's. */
export function textOf(
  tree: Tree,
  wordsFor: (element: Element) => string | undefined = () => undefined,
): string {
  const read = (nodes: Tree): string =>
    nodes
      .map((node) => (node instanceof Element ? (wordsFor(node) ?? read(node.children)) : node))
      .join("");
  return read(tree).replace(/\s+/g, " ").trim();
}
