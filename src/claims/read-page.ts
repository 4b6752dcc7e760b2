import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { evaluate } from "@mdx-js/mdx";
import { parse } from "yaml";
import { z } from "zod";
import { isClaimKind, type ClaimKind } from "./claim-schema.ts";

export interface PageFile {
  /** Under content/, such as `adapters/vanilla.mdx`. */
  path: string;
  adapter?: string | undefined;
  arena?: string | undefined;
}

export interface WrittenClaim {
  kind: ClaimKind;
  props: Record<string, unknown>;
  line: number;
  /** Its words, less any that depend on another claim. */
  text: string;
}

export interface Page extends PageFile {
  claims: WrittenClaim[];
  /** Why the page cannot be read. */
  fault?: string;
}

class Element {
  constructor(
    readonly type: unknown,
    readonly props: Record<string, unknown>,
    readonly line: number,
  ) {}
}

const FRONT_MATTER = /^---\n([^]*?)\n---\n/;
const frontMatterSchema = z.object({ lead: z.string().optional() });

export function listPages(content: string): PageFile[] {
  return readdirSync(content, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => path.endsWith(".mdx"))
    .toSorted()
    .map((path) => ({
      path,
      adapter: /^adapters\/(.+)\.mdx$/.exec(path)?.[1],
      arena: /^findings\/(.+)\.mdx$/.exec(path)?.[1],
    }));
}

function textOf(node: unknown): string {
  if (Array.isArray(node)) return node.map(textOf).join("");
  if (!(node instanceof Element)) return typeof node === "string" ? node : "";
  return isClaimKind(node.type) ? "…" : textOf(node.props.children);
}

function claimsIn(node: unknown): WrittenClaim[] {
  if (Array.isArray(node)) return node.flatMap(claimsIn);
  if (!(node instanceof Element)) return [];
  const { children, ...props } = node.props;
  if (!isClaimKind(node.type)) return claimsIn(children);
  const text = textOf(children).replace(/\s+/g, " ").trim();
  return [{ kind: node.type, props, line: node.line, text }, ...claimsIn(children)];
}

/** Runs a page's MDX into a plain tree, to list its claims without the cost of rendering it. */
export async function readPage(content: string, file: PageFile): Promise<Page> {
  const source = readFileSync(join(content, file.path), "utf8").replace(/\r\n/g, "\n");
  const names = [...source.matchAll(/<([A-Z]\w*)/g)].flatMap(([, name]) => name ?? []);
  try {
    frontMatterSchema.parse(parse(FRONT_MATTER.exec(source)?.[1] ?? "{}"));
    const body = source.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ""));
    const page = await evaluate(body, {
      development: true,
      Fragment: "fragment",
      jsxDEV: (type, props, _key, _static, place) =>
        new Element(type, props, place?.lineNumber ?? 1),
    });
    const components = Object.fromEntries(names.map((name) => [name, name]));
    return { ...file, claims: claimsIn(page.default({ components })) };
  } catch (error) {
    return { ...file, claims: [], fault: String(error) };
  }
}
