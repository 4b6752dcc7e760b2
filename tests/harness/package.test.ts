import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { projectRoot } from "../../harness/base/paths.ts";
import { siteRanges } from "../../harness/site/packages.ts";
import { packageOf } from "../../harness/toolchains/npm/unpinned.ts";
import { publicTypes } from "../../scripts/public-types.ts";

const read = (...path: string[]) => readFileSync(join(projectRoot, ...path), "utf8");
const own = JSON.parse(read("package.json"));

const outside = (specifiers: string[], listed: object) =>
  [...new Set(specifiers.filter((each) => !isBuiltin(each)).map(packageOf))].filter(
    (name) => !(name in listed),
  );

it("lists under dependencies each package that a command or the library imports", async () => {
  const found = ["harness/wire", "harness/toolchains"]
    .flatMap((layer) =>
      readdirSync(join(projectRoot, layer)).map((id) => `${layer}/${id}/index.ts`),
    )
    .filter((path) => existsSync(join(projectRoot, path)));
  const { metafile } = await build({
    entryPoints: ["cli/main.ts", "harness/library/api.ts", ...found],
    ...{ absWorkingDir: projectRoot, outdir: "unused", write: false, metafile: true },
    ...{ bundle: true, splitting: true, format: "esm", platform: "node", packages: "external" },
    // Its import is a pattern, and the entries above stand for what it finds.
    external: ["*/discover.ts"],
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  const specifiers = imports.flatMap(({ external, path }) =>
    external && !path.startsWith(".") ? path : [],
  );
  expect(specifiers).toEqual(expect.arrayContaining(["commander", "esbuild"]));
  expect(outside(specifiers, own.dependencies)).toEqual([]);
});

it("lists under siteDependencies or dependencies each package that the site imports", () => {
  const files = readdirSync(join(projectRoot, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(ts|js|astro)$/.test(name))
    .map((name) => join("src", name));
  const specifiers = [...files, "astro.config.mjs"].flatMap((file) =>
    [
      ...read(file).matchAll(/^(?:import (?!type )[^;"]*|export [^;"]* from )"([@\w][^":]*)";/gm),
    ].map(([, name]) => name!),
  );
  expect(specifiers).toContain("sharp");
  expect(outside(specifiers, siteRanges())).toEqual([]);
  expect(outside(own.siteDependencies, own.devDependencies)).toEqual([]);
});

it("has the types that `npm run schemas` would write", async () => {
  const stored = readdirSync(join(projectRoot, "types")).map((name) => [name, read("types", name)]);
  expect(Object.fromEntries(stored)).toEqual(Object.fromEntries(await publicTypes()));
});

it("exports the same by import and by require as its types declare", async () => {
  const declared = Object.keys(await import("../../harness/library/api.ts")).sort();
  const required = [...read("harness/library/index.cjs").matchAll(/^exports\.(\w+)/gm)];
  const imported = /^export const \{([^}]*)\}/m.exec(read("harness/library/index.js"))?.[1];
  expect(required.map(([, name]) => name).sort()).toEqual(declared);
  expect(imported?.match(/\w+/g)?.sort()).toEqual(declared);
});
