import * as fs from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, expect, it } from "vitest";
import { projectRoot } from "../../harness/base/paths.ts";
import { PROGRAM } from "../support/checkout.ts";
import { folderWith } from "../support/files.ts";

const checkout = folderWith();
const cache = join(checkout, "node_modules", ".cache");
const bundles = () => fs.readdirSync(join(cache, "wirebench"));

const run = (...args: string[]) =>
  execa(process.execPath, ["bin/wirebench.js", ...args], { cwd: checkout, reject: false });

function edit(path: string, from: string | RegExp, to: string) {
  const file = join(checkout, path);
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(from, to));
}

beforeAll(() => {
  for (const name of PROGRAM) {
    fs.cpSync(join(projectRoot, name), join(checkout, name), { recursive: true });
  }
  // Each package is linked by itself, so that the copy has a cache of its own.
  fs.mkdirSync(join(checkout, "node_modules"));
  for (const name of fs.readdirSync(join(projectRoot, "node_modules"))) {
    const at = (root: string) => join(root, "node_modules", name);
    if (name !== ".cache") fs.symlinkSync(at(projectRoot), at(checkout));
  }
});

it("bundles the source once, and again after an edit", async () => {
  await run("--help");
  await run("--help");
  expect(bundles()).toHaveLength(1);
  edit("cli/program.ts", "Runs real agent", "Runs edited agent");
  expect((await run("--help")).stdout).toContain("Runs edited agent");
  expect(bundles()).toHaveLength(2);
});

it("reads a built-in manifest again after an edit, and names the line of a fault", async () => {
  const manifest = "harness/adapters/vanilla/manifest.yaml";
  expect((await run("list")).exitCode).toBe(0);
  edit(manifest, /^/, "# A comment.\nnmae: Vanilla\n");
  expect((await run("list")).stderr).toContain(`${manifest}:2:`);
});

it("runs the source itself where no bundle can be kept", async () => {
  fs.rmSync(cache, { recursive: true });
  fs.writeFileSync(cache, "");
  expect(await run("--help")).toMatchObject({ exitCode: 0, stderr: "" });
});
