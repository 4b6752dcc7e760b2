import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, it, vi } from "vitest";
import { harnessRoot } from "../../harness/base/paths.ts";
import { loadBaseline } from "../../harness/compare/baseline.ts";
import { loadCachedBaseline, READING_LAYERS } from "../../harness/probe-report/choose-baseline.ts";
import { folderWith } from "../support/files.ts";

const holding = (line: string) =>
  `formatVersion: 1\nname: One\npackages: {}\ntrials:\n  transport/400 plain,stream default: ${line}\n`;

it("gives the baseline from the cache, until a file of it changes", () => {
  const cache = folderWith();
  vi.stubEnv("WIREBENCH_CACHE", cache);
  const folder = folderWith({ "one.yaml": holding("fail hung - - - -") });
  loadCachedBaseline(folder);
  expect(loadCachedBaseline(folder)).toEqual(loadBaseline(folder));

  const file = join(cache, "baselines", readdirSync(join(cache, "baselines"))[0]!);
  writeFileSync(file, readFileSync(file, "utf8").replace('"One"', '"From the cache"'));
  expect(loadCachedBaseline(folder).adapters[0]!.name).toBe("From the cache");

  writeFileSync(join(folder, "one.yaml"), holding("pass raised 1 0 0 0"));
  expect(loadCachedBaseline(folder)).toEqual(loadBaseline(folder));
});

it("depends on every layer that reading a baseline imports", async () => {
  const { metafile } = await build({
    ...{ absWorkingDir: harnessRoot, entryPoints: ["compare/baseline.ts"], packages: "external" },
    ...{ bundle: true, write: false, metafile: true, platform: "node", format: "esm" },
  });
  const layers = Object.keys(metafile.inputs).map((path) => path.split("/")[0]);
  expect(new Set(READING_LAYERS)).toEqual(new Set(layers));
});
