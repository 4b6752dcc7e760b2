import type { SyntaxNode } from "@lezer/common";
import { importsOf } from "./imports.ts";
import type { Item } from "./items.ts";
import { childrenOf, nodesIn, remembered, textOf, type Source } from "./syntax.ts";

const DEFINITION = /^(Function|Class)Definition$/;

export const isMethod = (node: SyntaxNode) =>
  node.name === "MethodDeclaration" ||
  (node.name === "FunctionDefinition" && node.parent?.parent?.name === "ClassDefinition");

/** Python's grammar has one kind of node for a name, so its place tells what it does. */
function pythonRole(node: SyntaxNode, parent: SyntaxNode): "binds" | "uses" | undefined {
  const siblings = childrenOf(parent);
  const earlier = siblings.filter(({ to }) => to <= node.from).map(({ name }) => name);
  const later = siblings.filter(({ from }) => from >= node.to).map(({ name }) => name);
  if (DEFINITION.test(parent.name)) return isMethod(parent) ? undefined : "binds";
  if (parent.name === "ImportStatement") return "binds";
  if (parent.name === "ParamList") return earlier.at(-1) === "AssignOp" ? "uses" : "binds";
  if (parent.name === "ArgList" && later[0] === "AssignOp") return undefined;
  if (parent.name === "TupleExpression" && parent.parent) return pythonRole(parent, parent.parent);
  const assigned = /^(AssignStatement|NamedExpression)$/.test(parent.name);
  if (assigned && (later.includes("AssignOp") || later[0] === "TypeDef")) return "binds";
  const looped = earlier.lastIndexOf("for") > earlier.lastIndexOf("in");
  return looped || earlier.at(-1) === "as" ? "binds" : "uses";
}

function roleOf({ language }: Source, node: SyntaxNode): "binds" | "uses" | undefined {
  const { name, parent } = node;
  if (!parent) return undefined;
  if (language === "python") return name === "VariableName" ? pythonRole(node, parent) : undefined;
  if (name === "VariableDefinition" || name === "TypeDefinition") return "binds";
  const shorthand =
    name === "PropertyDefinition" && parent.name === "Property" && !node.nextSibling;
  const member = parent.name === "IndexedType" && node.prevSibling?.name === ".";
  return shorthand || name === "VariableName" || (name === "TypeName" && !member)
    ? "uses"
    : undefined;
}

const namesIn = remembered((root, source: Source) =>
  nodesIn(root).flatMap((node) => {
    const role = roleOf(source, node);
    return role ? { node, role } : [];
  }),
);

export const nodesThat = (role: "binds" | "uses", source: Source, nodes: SyntaxNode[]) =>
  nodes
    .flatMap((each) => namesIn(each, source))
    .flatMap((name) => (name.role === role ? name.node : []));

export const namesThat = (role: "binds" | "uses", source: Source, nodes: SyntaxNode[]) =>
  nodesThat(role, source, nodes).map((node) => textOf(source, node));

const SCOPE = /^(Body|Block|ClassBody|ParamList|TypeParamList|.*Comprehension.*)$/;

/** The names that a statement gives to the code around it. */
export function definedBy(source: Source, { nodes }: Item): string[] {
  const imported = importsOf(source, nodes[0]);
  if (imported) return imported.names.map(({ name }) => name);
  const outer = (node: SyntaxNode): string[] => {
    if (roleOf(source, node) === "binds") return [textOf(source, node)];
    return SCOPE.test(node.name) ? [] : childrenOf(node).flatMap(outer);
  };
  return nodes.flatMap(outer);
}

/** The names that a statement takes from the code around it. Its inner scopes count as one. */
export function neededBy(source: Source, { nodes }: Item): string[] {
  if (importsOf(source, nodes[0])) return [];
  const bound = new Set(namesThat("binds", source, nodes));
  return namesThat("uses", source, nodes).filter((name) => !bound.has(name));
}
