import { existsSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { projectRoot } from "../base/paths.ts";
import type { Results } from "../schema/results.ts";

/** The commit of Wirebench that is running. An installed package has none. */
export function thisCommit(root = projectRoot): Results["commit"] {
  // Without this, git would find the repository of whoever installed the package.
  if (!existsSync(join(root, ".git"))) return undefined;
  const git = (...args: string[]) => execaSync("git", args, { cwd: root, reject: false });
  const head = git("rev-parse", "HEAD");
  if (head.failed) return undefined;
  return { id: head.stdout, modified: git("diff", "--quiet", "HEAD").failed };
}
