/** @typedef {{ type: string, name?: string, value?: string, children?: Node[], position?: { start: { line: number }, end: { line: number } } }} Node */

/** @param {Node} node */
const isLoneClaim = ({ type, name, position }) =>
  type === "mdxJsxFlowElement" &&
  (name === "Figure" || (name === "Claim" && position?.start.line === position?.end.line));

/** @param {Node} parent */
function join(parent) {
  if (!parent.children) return;
  /** @type {Node[]} */
  const joined = [];
  let lastLine = -1;
  for (const node of parent.children) {
    // A `{" "}` beside such a tag is a block too. Joining supplies the space.
    if (node.type === "mdxFlowExpression" && node.value === '" "') continue;
    join(node);
    const own = isLoneClaim(node)
      ? { type: "paragraph", children: [{ ...node, type: "mdxJsxTextElement" }] }
      : node;
    const last = joined.at(-1);
    const touching = node.position?.start.line === lastLine + 1;
    if (touching && last?.type === "paragraph" && own.type === "paragraph") {
      const space = { type: "text", value: " " };
      last.children?.push(space, ...(own.children ?? []));
    } else joined.push(own);
    lastLine = node.position?.end.line ?? -1;
  }
  parent.children = joined;
}

/** MDX makes a block of a tag that has a line to itself. This puts a figure back in its sentence. */
export const joinInline = () => join;
