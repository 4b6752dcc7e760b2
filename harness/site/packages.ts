import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { isCheckout, runsCompiled } from "../base/form.cjs";
import { hashOf } from "../base/hash.ts";
import { projectRoot } from "../base/paths.ts";
import { replaceFile } from "../files/replace-file.ts";
import { installOnce } from "../toolchains/install-once.ts";
import { runInstaller } from "../toolchains/run-installer.ts";
import type { Notify } from "../toolchains/toolchain.ts";

const ranges = z.record(z.string(), z.string());
const packageSchema = z.object({
  dependencies: ranges,
  devDependencies: ranges,
  siteDependencies: z.array(z.string()),
});

const read = (...path: string[]) => readFileSync(join(projectRoot, ...path), "utf8");

/** All that the site can import: the package's own dependencies, and those named for the site. */
export function siteRanges(): Record<string, string> {
  const own = packageSchema.parse(JSON.parse(read("package.json")));
  const named = Object.entries(own.devDependencies).filter(([name]) =>
    own.siteDependencies.includes(name),
  );
  return { ...own.dependencies, ...Object.fromEntries(named) };
}

/**
 * The node_modules that the site is built with. A checkout has it already. An installed package
 * leaves it out, and installs it in the cache on first use, at the versions of the checkout's lock.
 */
export async function siteModules(notify: Notify): Promise<string> {
  if (isCheckout) return join(projectRoot, "node_modules");
  const manifest = JSON.stringify({ private: true, dependencies: siteRanges() });
  const lock = runsCompiled ? read("lib", "package-lock.json") : undefined;
  const { folder } = await installOnce(`site-${hashOf(manifest, lock, process.arch)}`, {
    title: "the site's packages",
    notify,
    async install(cwd) {
      notify("Installing the site's packages. Only the first build does this.");
      replaceFile(join(cwd, "package.json"), manifest);
      // npm leaves out whatever the lock holds beyond the manifest's needs.
      if (lock) replaceFile(join(cwd, "package-lock.json"), lock);
      const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
      await runInstaller(["npm", lock ? "ci" : "install", "--include=optional", ...flags], {
        cwd,
        cure: "Check that this machine can reach the npm registry, and build again.",
      });
    },
  });
  return join(folder, "node_modules");
}
