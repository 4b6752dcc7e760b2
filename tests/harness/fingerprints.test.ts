import * as fs from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, it } from "vitest";
import { projectRoot } from "../../harness/base/paths.ts";
import { loadAdapter } from "../../harness/plan/load-adapters.ts";
import { hashAdapterFiles } from "../../harness/toolchains/adapter-digest.ts";
import { miniatures } from "../support/adapters.ts";
import { copyOfProject } from "../support/checkout.ts";
import { measure, PLAIN } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

const HEALTHY = ["--scenario", "transport/healthy", ...PLAIN];

it("runs the new code after an edit in a subfolder, or in a file imported from outside", async () => {
  const answering = (path: string) => `import { word } from "${path}";
    export const run = async (job) => ({ ...(await honest(job)), output: word });`;
  const flags = miniatures({
    inside: answering("./lib/word.ts"),
    outside: answering("../word.ts"),
    python: {
      language: "python",
      source: "from lib import word\ndef run(job):\n    honest(job)\n    return Result(word)",
    },
  });
  const out = folderWith();
  async function measureWith(word: string) {
    for (const folder of ["inside/lib", "python/lib"]) {
      fs.mkdirSync(join(flags[1]!, folder), { recursive: true });
    }
    for (const file of ["inside/lib/word.ts", "word.ts"]) {
      fs.writeFileSync(join(flags[1]!, file), `export const word = "${word}";`);
    }
    fs.writeFileSync(join(flags[1]!, "python/lib/__init__.py"), `word = "${word}"`);
    const { run, trace } = await measure([...flags, ...HEALTHY], { out });
    for (const id of ["inside", "outside", "python"]) {
      expect(JSON.stringify(trace(id, "healthy")), id).toContain(word);
    }
    return run.stdout;
  }
  await measureWith("aardvark");
  expect(await measureWith("zebra")).toContain("(0 reused)");
  expect(await measureWith("zebra")).toContain("(3 reused)");
});

it.each([
  ["own/src/deep/main.rb", true],
  ["own/package.json", true],
  ["own/.env", true],
  ["beside/worker.rb", true],
  ["linked/part.rb", true],
  ["own/.git/index", false],
  ["own/src/__pycache__/a.pyc", false],
])("counts %s among the files of an adapter with a command: %s", (file, counts) => {
  const manifest = { name: "Own", language: "ruby", command: ["ruby", "../beside/worker.rb"] };
  const root = folderWith({ "own/manifest.yaml": manifest, "linked/other.rb": "", [file]: "one" });
  fs.symlinkSync("../linked", join(root, "own", "lib"));
  fs.symlinkSync(".", join(root, "own", "loop"));
  const digest = () => hashAdapterFiles(loadAdapter(join(root, "own")));
  const before = digest();
  fs.writeFileSync(join(root, file), "two");
  expect(digest() !== before).toBe(counts);
});

it("measures again when a launch setting or a library's installed version changes", async () => {
  const checkout = copyOfProject();
  const args = ["bin/wirebench.js", "measure", "--adapter", "vanilla", ...HEALTHY];
  const run = async () => (await execa(process.execPath, args, { cwd: checkout })).stdout;
  function edit(path: string, from: string | RegExp, to: string) {
    const file = join(checkout, "harness", path);
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(from, to));
  }
  await run();
  expect(await run()).toContain("(1 reused)");

  edit("toolchains/npm/environment.ts", /env: .*/, 'env: { SETTING: "1" },');
  expect(await run()).toContain("(0 reused)");

  // A copy nearer to the harness stands for an update within the same range.
  const library = join("node_modules", "json-p3");
  fs.cpSync(join(projectRoot, library), join(checkout, "harness", library), { recursive: true });
  edit(join(library, "package.json"), /"version": "[^"]+/, "$&-next");
  expect(await run()).toContain("(0 reused)");
});
