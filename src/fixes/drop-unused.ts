import type { SyntaxNode } from "@lezer/common";
import { isBlock, itemsOf, removing, type Item } from "./items.ts";
import { definedBy, namesThat, neededBy } from "./names.ts";
import { edited, nodesIn, type Edit, type Source } from "./syntax.ts";

const LOCAL = /^(AssignStatement|VariableDeclaration|ImportStatement)$/;

function parametersOf(statement: SyntaxNode): SyntaxNode | null {
  const node = statement.getChild("FunctionDeclaration") ?? statement;
  return node.getChild("ParamList");
}

/** The variables of one statement, and its parameters if nothing calls it, that lost every use. */
function editsOf(source: Source, item: Item, usedBefore: string[], isCalled: boolean): Edit[] {
  const used = namesThat("uses", source, item.nodes);
  const lost = (names: string[]) =>
    names.some((name) => usedBefore.includes(name)) && !names.some((name) => used.includes(name));
  const without = (container: SyntaxNode, goes: (each: Item) => boolean) => {
    const items = itemsOf(source, container);
    const gone = items.filter((each) => goes(each) && lost(definedBy(source, each)));
    return isBlock(container) && gone.length === items.length ? [] : removing(source, items, gone);
  };
  const parameters = isCalled ? null : parametersOf(item.nodes[0]);
  const blocks = nodesIn(item.nodes[0]).filter(
    (node) => isBlock(node) && node.parent?.name !== "ClassDefinition",
  );
  return [
    ...(parameters ? without(parameters, () => true) : []),
    ...blocks.flatMap((block) => without(block, ({ nodes }) => LOCAL.test(nodes[0].name))),
  ];
}

/** Takes out the variables and parameters that only the dropped lines of `whole` used. */
export function dropUnused(source: Source, whole: Source): Source {
  const top = itemsOf(source, source.root);
  const before = new Map(
    itemsOf(whole, whole.root).map((item) => [definedBy(whole, item).join(), item]),
  );
  const called = new Set(top.flatMap((item) => neededBy(source, item)));
  const edits = top.flatMap((item) => {
    const usedBefore = namesThat(
      "uses",
      whole,
      before.get(definedBy(source, item).join())?.nodes ?? [],
    );
    const isCalled = definedBy(source, item).some((name) => called.has(name));
    return editsOf(source, item, usedBefore, isCalled);
  });
  return edits.length > 0 ? dropUnused(edited(source, edits), whole) : source;
}
