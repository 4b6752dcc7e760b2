import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** The layers, lowest first. docs/architecture.md says what each is for. */
export const LAYERS = [
  ...`base input files schema prompt wire tools scenarios model faults judge tool-host mcp gateway
    providers engine workers toolchains plan terminal subjects check-worker results compare measure
    history live probe probe-report library site`
    .split(/\s+/)
    .map((name) => `harness/${name}`),
  "src",
  "cli",
  "bin",
  "scripts",
];

/** @type {(file: string) => string} */
function layerOf(file) {
  const [top = "", next] = relative(root, file).split(sep);
  return top === "harness" ? `${top}/${next}` : top;
}

/** @type {(from: string, to: string) => string | undefined} */
function problemWith(from, to) {
  const unlisted = [from, to].find((layer) => !LAYERS.includes(layer));
  if (unlisted) return `${unlisted} is not a layer. Add it to scripts/layers.js.`;
  if (LAYERS.indexOf(to) > LAYERS.indexOf(from)) {
    return `${from} may not import ${to}, which is a higher layer.`;
  }
  return undefined;
}

/** @type {import("eslint").Rule.RuleModule} */
export const oneWayImports = {
  meta: { type: "problem", docs: { description: "A layer imports only itself and lower ones" } },
  create(context) {
    const from = layerOf(context.filename);

    /** @param {{ source?: import("estree").Node | null }} node */
    function check({ source }) {
      const path = source?.type === "Literal" ? String(source.value) : "";
      if (!source || !path.startsWith(".")) return;
      const target = resolve(dirname(context.filename), path);
      const to = layerOf(target);
      const message = problemWith(from, to);
      if (message) context.report({ node: source, message });
      // Each API is reached through the interface, so that adding one touches no other layer.
      const insideFormat = to === "harness/wire" && relative(root, target).split(sep).length > 3;
      if (insideFormat && from !== to && from.startsWith("harness/")) {
        context.report({ node: source, message: "Reach a wire format through wire/formats.ts." });
      }
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
