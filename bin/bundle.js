// A checkout runs its source from one bundled file, which loads in a fraction of the time that its
// thousand modules take. The bundle is named by a digest of the source, so it is never out of date.
import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { keepNewest } from "../harness/files/keep-newest.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const folder = join(root, "node_modules", ".cache", "wirebench");

const NOT_MODULES = ["adapters", "arenas"].map((name) => join(root, "harness", name));

/** @type {(parent: string) => string[]} */
const modulesUnder = (parent) =>
  fs.readdirSync(parent).flatMap((name) => {
    const path = join(parent, name);
    if (/\.c?[jt]s$/.test(name)) return [path];
    return fs.statSync(path).isDirectory() && !NOT_MODULES.includes(path) ? modulesUnder(path) : [];
  });

/** @param {string} entry */
function digest(entry) {
  const sources = [...new Set(["bin", "cli", "harness", "src", dirname(entry)])]
    .map((name) => join(root, name))
    .filter((path) => fs.existsSync(path))
    .flatMap(modulesUnder);
  // npm writes this file at the end of each install.
  const packages = join(root, "node_modules", ".package-lock.json");
  const hash = createHash("sha256").update(entry);
  for (const path of [...sources, packages]) hash.update(path).update(fs.readFileSync(path));
  return hash.digest("hex").slice(0, 16);
}

/**
 * Data, kits and packages stay where they are, so each module keeps the address of its source.
 * @type {import("esbuild").Plugin}
 */
const ownAddresses = {
  name: "own-addresses",
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = fs.readFileSync(path, "utf8");
      if (!source.includes("import.meta")) return undefined;
      const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };
      const define = { "import.meta": JSON.stringify(meta) };
      return { contents: (await build.esbuild.transform(source, { loader: "ts", define })).code };
    });
    // These find their own files by __dirname.
    build.onResolve({ filter: /^esbuild$|\/form\.cjs$/ }, ({ path, resolveDir }) => ({
      path: path === "esbuild" ? path : pathToFileURL(join(resolveDir, path)).href,
      external: true,
    }));
  },
};

/** @param {string} entry */
async function compile(entry) {
  const { build, stop } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [join(root, entry)],
    ...{ bundle: true, write: false, minifyWhitespace: true, lineLimit: 200 },
    ...{ platform: "node", format: "esm", target: "node20", logLevel: "silent", tsconfigRaw: {} },
    banner: {
      js: `const require = process.getBuiltinModule("module").createRequire(import.meta.url);`,
    },
    plugins: [ownAddresses],
    // Its process would hold some 200 MB for as long as the command runs.
  }).finally(stop);
  return outputFiles[0]?.contents ?? "";
}

/** @type {(file: string, content: Uint8Array | string) => void} */
function keep(file, content) {
  const draft = join(folder, `${randomUUID()}.tmp`);
  try {
    // An empty bundle would run, and make every command do nothing.
    fs.writeFileSync(draft, content, { flush: true });
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
  keepNewest(folder);
}

/**
 * The address of a program's bundle, or undefined if none can be made or kept.
 * @param {string} entry
 */
async function bundleOf(entry) {
  try {
    const name = digest(entry);
    const file = join(folder, `${name}.mjs`);
    if (!fs.existsSync(file)) {
      fs.mkdirSync(folder, { recursive: true });
      fs.accessSync(folder, fs.constants.W_OK);
      const content = await compile(entry);
      // A file may have been saved while it was being read.
      if (name !== digest(entry)) return undefined;
      keep(file, content);
    }
    // The bundles that were used last are the ones that are kept.
    fs.utimesSync(file, new Date(), new Date());
    return pathToFileURL(file).href;
  } catch {
    return undefined;
  }
}

/**
 * Runs one of the project's programs.
 * @param {string} entry Its TypeScript file, from the project's root.
 */
export async function runSource(entry) {
  const bundle = await bundleOf(entry);
  // Imported late: on a fresh clone, tsx exists only once setup.js has run.
  if (!bundle) (await import("tsx/esm/api")).register({ tsconfig: false });
  await import(bundle ?? pathToFileURL(join(root, entry)).href);
}
