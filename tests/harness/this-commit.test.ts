import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execaSync } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { thisCommit } from "../../harness/results/this-commit.ts";

test("a run names its commit, says if files were changed, and never names a user's commit", () => {
  const root = mkdtempSync(join(tmpdir(), "wirebench-commit-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const git = (...args: string[]) =>
    execaSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.org", ...args], {
      cwd: root,
    }).stdout;
  writeFileSync(join(root, "file"), "one");
  git("init");
  git("add", "file");
  git("commit", "--no-gpg-sign", "-m", "One");
  const id = git("rev-parse", "HEAD");
  expect(thisCommit(root)).toEqual({ id, modified: false });
  writeFileSync(join(root, "file"), "two");
  expect(thisCommit(root)).toEqual({ id, modified: true });
  mkdirSync(join(root, "installed"));
  expect(thisCommit(join(root, "installed"))).toBeUndefined();
});
