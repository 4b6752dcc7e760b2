import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { afterEach, beforeAll, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { loadAdapter } from "../../harness/plan/load-adapters.ts";
import { goArchive } from "../../harness/toolchains/go/archive.ts";
import { findGo } from "../../harness/toolchains/go/compiler.ts";
import { moveAdapter } from "../../harness/toolchains/move-adapter.ts";
import { pinAdapter } from "../../harness/toolchains/pin-adapter.ts";
import { pinProblem } from "../../harness/toolchains/pin-problem.ts";
import { Unavailable } from "../../harness/toolchains/toolchain.ts";
import { prepareEnvironment } from "../../harness/toolchains/toolchains.ts";
import { StartError } from "../../harness/workers/worker.ts";
import { measure, OWN_PROCESS, PLAIN } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

const [FRAME, CLIENT] = ["example.test/frame", "example.test/client"];
const RELEASES = [
  [FRAME, "1.0.0", "2025-01-10", "func Run() {}"],
  [FRAME, "1.1.0", "2025-03-10", "func Run() {}\nfunc Added() {}"],
  [FRAME, "1.2.0", "2025-05-10", "func Run() {}\nfunc Added() {}"],
  [FRAME, "1.3.0-rc.1", "2025-06-10", "func Renamed() {}\nfunc Added() {}"],
  [CLIENT, "0.1.0", "2025-01-01", ""],
  [CLIENT, "0.2.0", "2025-02-01", ""],
  [CLIENT, "0.3.0", "2025-04-01", ""],
] as const;

const notify = () => undefined;
let proxy: string;

/** A module proxy that is a folder. */
beforeAll(async () => {
  const files = RELEASES.flatMap(([path, version, day, code]) => [
    [`${path}/@v/list`, RELEASES.flatMap(([p, v]) => (p === path ? `v${v}\n` : [])).join("")],
    [`${path}/@v/v${version}.info`, `{"Version": "v${version}", "Time": "${day}T00:00:00Z"}`],
    [`${path}/@v/v${version}.mod`, `module ${path}\n`],
    [`${path}@v${version}/code.go`, `package ${path.split("/")[1]}\n${code}\n`],
  ]);
  proxy = folderWith(Object.fromEntries(files));
  const zip = `import sys, zipfile
for path, version in zip(sys.argv[1::2], sys.argv[2::2]):
    with zipfile.ZipFile(f"{path}/@v/v{version}.zip", "w") as file:
        file.write(f"{path}@v{version}/code.go")`;
  await execa("python3", ["-c", zip, ...RELEASES.flatMap(([p, v]) => [p, v])], { cwd: proxy });
});
beforeEach(() => {
  vi.stubEnv("GOPROXY", pathToFileURL(proxy).href);
  vi.stubEnv("GONOSUMDB", "example.test");
});
afterEach(() => void vi.unstubAllEnvs());

function adapterWith(requires: string, go = "1.23") {
  const root = folderWith({
    "own/manifest.yaml": { name: "Own", language: "go", packages: [FRAME, CLIENT] },
    "own/go.mod": `module adapter\n\ngo ${go}\n\n${requires}\n`,
    "own/adapter.go": `package main
import (
  "${FRAME}"
  _ "${CLIENT}"
  "wirebench/kit"
)
func main() { frame.Run(); kit.Serve(kit.Adapter{}) }`,
    "own/newer.go": `//go:build !before_v1.1

package main
import "${FRAME}"
var _ = frame.Added`,
  });
  return loadAdapter(join(root, "own"));
}

const pinned = async () => {
  const adapter = adapterWith(`require ${FRAME} v1.1.0\nrequire ${CLIENT} v0.2.0`);
  await pinAdapter(adapter, notify);
  return adapter;
};
const versionsOf = (adapter: Parameters<typeof goArchive.pinned>[0]) =>
  Object.fromEntries(goArchive.pinned(adapter));

it("pins what go.mod names and what it lacks, with no word of the kit or of this machine", async () => {
  const adapter = adapterWith(`require ${FRAME} v1.1.0`);
  writeFileSync(join(adapter.folder, "go.sum"), "");
  expect(await pinProblem(adapter, "own", notify)).toContain(`It needs ${CLIENT}, which`);
  await expect(prepareEnvironment(adapter, notify)).rejects.toThrow(StartError);

  const sums = await pinAdapter(adapter, notify);
  expect(versionsOf(adapter)).toEqual({ [FRAME]: "1.1.0", [CLIENT]: "0.3.0" });
  expect(readFileSync(sums, "utf8")).toContain(`${FRAME} v1.1.0 h1:`);
  expect(readFileSync(join(adapter.folder, "go.mod"), "utf8")).not.toMatch(/kit|replace|=>/);
  expect(await pinProblem(adapter, "own", notify)).toBeUndefined();
});

it("moves to a named release or the newest, and not to one that the adapter fails on", async () => {
  const adapter = await pinned();
  await expect(moveAdapter(adapter, ["1.3.0-rc.1"], notify)).rejects.toThrow(
    /pins are unchanged\. The adapter does not compile.*undefined: frame\.Run/,
  );
  await expect(moveAdapter(adapter, ["9.9.9"], notify)).rejects.toThrow(/unchanged.*v9\.9\.9/);
  await expect(moveAdapter(adapter, ["other@1.0.0"], notify)).rejects.toThrow(/module "other"/);
  expect(versionsOf(adapter)).toEqual({ [FRAME]: "1.1.0", [CLIENT]: "0.2.0" });

  await moveAdapter(adapter, ["1.0.0"], notify);
  expect(versionsOf(adapter)).toEqual({ [FRAME]: "1.0.0", [CLIENT]: "0.2.0" });
  await moveAdapter(adapter, [], notify);
  expect(versionsOf(adapter)).toEqual({ [FRAME]: "1.2.0", [CLIENT]: "0.3.0" });
});

it("lists releases, and builds an old one with the other modules of its day", async () => {
  const adapter = await pinned();
  const { identity } = await prepareEnvironment(adapter, notify);
  const releases = await goArchive.releases(adapter, FRAME, notify);
  expect(releases).toEqual(
    RELEASES.slice(0, 4).map(([, version, day]) => ({ version, date: `${day}T00:00:00Z` })),
  );
  await goArchive.pin(adapter, FRAME, releases[0]!, notify);
  expect(versionsOf(adapter)).toEqual({ [FRAME]: "1.0.0", [CLIENT]: "0.1.0" });
  expect((await prepareEnvironment(adapter, notify)).identity).not.toBe(identity);
});

it("counts a pinned release that the proxy serves and does not list", async () => {
  const adapter = await pinned();
  const list = join(proxy, CLIENT, "@v", "list");
  const whole = readFileSync(list, "utf8");
  onTestFinished(() => writeFileSync(list, whole));
  writeFileSync(list, "v0.1.0\n");
  await goArchive.pin(adapter, FRAME, { version: "1.1.0", date: "2025-03-10T00:00:00Z" }, notify);
  expect(versionsOf(adapter)).toEqual({ [FRAME]: "1.1.0", [CLIENT]: "0.2.0" });
});

it("keeps the pin of an imported module that the manifest does not list", async () => {
  const adapter = await pinned();
  const alone = { ...adapter, manifest: { ...adapter.manifest, packages: [FRAME] } };
  await goArchive.pin(alone, FRAME, { version: "1.0.0", date: "2025-01-10T00:00:00Z" }, notify);
  expect(versionsOf(adapter)).toEqual({ [FRAME]: "1.0.0", [CLIENT]: "0.2.0" });
});

it("blames the machine, and not the adapter, for a module that cannot be fetched", async () => {
  const adapter = adapterWith(`require ${FRAME} v1.1.7\nrequire ${CLIENT} v0.2.0`);
  const sum = `h1:${"A".repeat(43)}=`;
  const sums = readFileSync(join((await pinned()).folder, "go.sum"), "utf8");
  writeFileSync(
    join(adapter.folder, "go.sum"),
    `${sums}${FRAME} v1.1.7 ${sum}\n${FRAME} v1.1.7/go.mod ${sum}\n`,
  );
  const failure = await prepareEnvironment(adapter, notify).catch((error: unknown) => error);
  expect(failure).toBeInstanceOf(Unavailable);
  expect(String(failure)).toMatch(/v1\.1\.7.*module proxy/);
});

it("turns telemetry and the download of compilers off, whatever the user has set", async () => {
  vi.stubEnv("GOTOOLCHAIN", "auto");
  const { program, env } = await findGo();
  const { stdout } = await execa(program, ["env", "GOTELEMETRY", "GOTOOLCHAIN"], { env });
  expect(stdout).toBe("off\nlocal");
});

it("says how to get a Go that is new enough", async () => {
  await expect(prepareEnvironment(adapterWith("", "1.999"), notify)).rejects.toThrow(
    /^The Go on this machine, [\d.]+, is too old\. Install Go 1\.999 or later from/,
  );
});

it("marks a Go adapter unavailable on a machine with no Go, and runs the rest", async () => {
  const PATH = folderWith({ sh: '#!/bin/sh\nexec /bin/sh "$@"\n' });
  chmodSync(join(PATH, "sh"), 0o755);
  const flags = ["--adapter", "vanilla,eino", "--scenario", "transport/healthy", ...PLAIN];
  const { run, trial, results } = await measure(flags, { ...OWN_PROCESS, env: { PATH } });
  expect(run.exitCode, String(run.stderr)).toBe(0);
  expect(trial("vanilla", "healthy").verdict).toBe("pass");
  expect(trial("eino", "healthy").outcome).toBe("unavailable");
  expect(results.adapters[1]?.unavailable).toMatch(
    /^Go was not found\. Install Go [\d.]+ or later/,
  );
});
