import * as fs from "node:fs";
import { join } from "node:path";
import { Linter } from "eslint";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { projectRoot } from "../../harness/base/paths.ts";
import { replaceFile, replaceFiles } from "../../harness/files/replace-file.ts";
import { safeWrites } from "../../scripts/safe-writes.js";
import { bin, measure, PLAIN, wirebench } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

/** A limit on a file's size cuts a write short, with no error, just as a nearly full disk does. */
function withRoomFor(kilobytes: number, args: string[]) {
  const command = [process.execPath, bin, ...args];
  const script = `ulimit -f ${kilobytes} && exec "$@"`;
  return execa("bash", ["-c", script, "bash", ...command], { reject: false });
}

const contentsOf = (folder: string) =>
  fs
    .readdirSync(folder, { withFileTypes: true })
    .map((entry) => [
      entry.name,
      entry.isFile() && fs.readFileSync(join(folder, entry.name), "utf8"),
    ]);

const canLimit = !(await execa("bash", ["-c", "ulimit -f 1"], { reject: false })).failed;

describe.skipIf(!canLimit)("a short write", () => {
  const args = ["--adapter", "vanilla", "--arena", "tool_use", ...PLAIN];

  it("leaves results.json and the baseline as they were, and fails with the file's name", async () => {
    const { out } = await measure(args);
    const baseline = folderWith();
    const update = ["baseline", "update", "--results", out, "--baseline", baseline];
    await wirebench(update);
    fs.appendFileSync(join(baseline, "vanilla.yaml"), "# Kept.\n");
    const before = [out, baseline].map(contentsOf);

    for (const [command, file] of [
      [["measure", "--out", out, ...args], "results.json"],
      [update, "vanilla.yaml"],
    ] as const) {
      const { exitCode, stderr } = await withRoomFor(1, [...command]);
      expect([exitCode, stderr]).toEqual([
        1,
        expect.stringContaining(`${file}: cannot be written`),
      ]);
      expect([out, baseline].map(contentsOf)).toEqual(before);
    }
  });
});

describe("replacing files", () => {
  it("changes none when one cannot be written", () => {
    const folder = folderWith({ a: "old", b: "in the way" });
    const before = contentsOf(folder);
    const files = ["a", "b/c"].map((name) => [join(folder, name), "new"] as const);
    expect(() => replaceFiles(files)).toThrow("b/c: cannot be written");
    expect(contentsOf(folder)).toEqual(before);
  });

  it("keeps a file's mode, and a link to it", () => {
    const folder = folderWith({ real: "old" });
    const [real, link] = [join(folder, "real"), join(folder, "link")];
    fs.chmodSync(real, 0o660);
    fs.symlinkSync(real, link);
    replaceFile(link, "new");
    expect([fs.readFileSync(real, "utf8"), fs.statSync(real).mode & 0o777]).toEqual(["new", 0o660]);
  });

  it.each([
    'import { writeFileSync } from "node:fs";',
    'import { copyFile as copy } from "node:fs/promises";',
    'fs.promises.writeFile("a", "b");',
    'import write from "write-file-atomic";',
  ])("in any other way is refused by the linter: %s", (code) => {
    const problems = new Linter({ cwd: projectRoot }).verify(
      code,
      [safeWrites],
      "harness/results/x.js",
    );
    expect(problems).toMatchObject([{ message: expect.stringContaining("replace-file.ts") }]);
  });
});
