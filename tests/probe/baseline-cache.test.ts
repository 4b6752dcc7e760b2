import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { loadBaseline } from "../../harness/compare/baseline.ts";
import { loadCachedBaseline } from "../../harness/probe-report/choose-baseline.ts";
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
