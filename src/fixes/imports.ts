import type { SyntaxNode } from "@lezer/common";
import { splitAtCommas } from "./items.ts";
import { childrenOf, textOf, WIDTH, type Source } from "./syntax.ts";

interface Imported {
  name: string;
  text: string;
}

interface Import {
  names: Imported[];
  /** The statement, with only some of its names. */
  write: (kept: Imported[]) => string;
}

const listed = (names: Imported[]) => names.map(({ text }) => text).join(", ");
const stacked = (names: Imported[], indent: string) =>
  names.map(({ text }) => `\n${indent}${text},`).join("") + "\n";

function namesIn(source: Source, nodes: SyntaxNode[]): Imported[] {
  return splitAtCommas(nodes).map((group) => {
    const text = textOf(source, { from: group[0].from, to: (group.at(-1) ?? group[0]).to });
    // "a as b" gives b, and Python's "a.b" gives a.
    return { text, name: text.split(/\s+/).at(-1)?.split(".")[0] ?? text };
  });
}

function inPython(source: Source, node: SyntaxNode, keyword: SyntaxNode): Import {
  const start = textOf(source, { from: node.from, to: keyword.to });
  const after = childrenOf(node).filter(({ from }) => from >= keyword.to);
  return {
    names: namesIn(source, after),
    write(kept) {
      const line = `${start} ${listed(kept)}`;
      const fits = line.length <= WIDTH || start === "import";
      return fits ? line : `${start} (${stacked(kept, "    ")})`;
    },
  };
}

function inTypescript(source: Source, node: SyntaxNode): Import {
  const [group, from] = [node.getChild("ImportGroup"), node.getChild("from")];
  const clause = childrenOf(node).filter(
    (child) => from && child.to <= from.from && !/^(import|type|ImportGroup)$/.test(child.name),
  );
  const [whole, parts] = [namesIn(source, clause), namesIn(source, group ? childrenOf(group) : [])];
  const start = node.getChild("type") ? "import type" : "import";
  const end = textOf(source, { from: from?.from ?? node.to, to: node.to });
  return {
    names: [...whole, ...parts],
    write(kept) {
      const inBraces = kept.filter((each) => parts.includes(each));
      const before = kept.filter((each) => whole.includes(each)).map(({ text }) => text);
      const written = (braces: string) =>
        `${start} ${[...before, ...(inBraces.length > 0 ? [braces] : [])].join(", ")} ${end}`;
      const line = written(`{ ${listed(inBraces)} }`);
      return line.length <= WIDTH ? line : written(`{${stacked(inBraces, "  ")}}`);
    },
  };
}

/** What a statement imports, if it is an import. */
export function importsOf(source: Source, node: SyntaxNode): Import | undefined {
  if (node.name === "ImportDeclaration") return inTypescript(source, node);
  const keyword = node.name === "ImportStatement" && node.getChild("import");
  return keyword ? inPython(source, node, keyword) : undefined;
}
