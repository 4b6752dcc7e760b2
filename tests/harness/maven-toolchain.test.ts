import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadAdapter, loadAdapters } from "../../harness/plan/load-adapters.ts";
import { datedReleases } from "../../harness/toolchains/maven/archive.ts";
import { javaKit } from "../../harness/toolchains/maven/compile.ts";
import { installJars } from "../../harness/toolchains/maven/jars.ts";
import { findJdk } from "../../harness/toolchains/maven/jdk.ts";
import { readLock, versionsIn } from "../../harness/toolchains/maven/lock-file.ts";
import { chooseVersions } from "../../harness/toolchains/maven/move.ts";
import { dependenciesIn, readPom, setVersions } from "../../harness/toolchains/maven/pom.ts";
import { unpinnedMaven } from "../../harness/toolchains/maven/unpinned.ts";
import { moveAdapter } from "../../harness/toolchains/move-adapter.ts";
import { prepareEnvironment } from "../../harness/toolchains/toolchains.ts";
import { cacheWithoutInstalls } from "../support/cache.ts";
import { measure, OWN_PROCESS, PLAIN } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

const quiet = () => undefined;
const GSON = "com.google.code.gson:gson";
const [kitPom, kitLock] = [readPom(javaKit), readFileSync(join(javaKit, "maven.lock"), "utf8")];

function adapterWith(files: Record<string, string> = {}) {
  const root = folderWith({
    "own/manifest.yaml": { name: "Own", language: "java", packages: [GSON] },
    "own/Adapter.java": "final class Adapter {}",
    "own/pom.xml": kitPom,
    "own/maven.lock": kitLock,
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`own/${name}`, text])),
  });
  return loadAdapter(join(root, "own"));
}

describe("a machine that lacks a program", () => {
  const flags = ["--adapter", "vanilla,langchain4j", "--scenario", "transport/healthy", ...PLAIN];

  it("with no JDK, says how to get one and runs the other adapters", async () => {
    const env = { JAVA_HOME: undefined, PATH: folderWith() };
    const { trial, results } = await measure(flags, { ...OWN_PROCESS, env });
    expect(trial("vanilla", "healthy").verdict).toBe("pass");
    expect(trial("langchain4j", "healthy").outcome).toBe("unavailable");
    expect(results.adapters[1]?.unavailable).toMatch(/^There is no Java on PATH\. Install a JDK/);
  });

  it("with no Maven, says how to get it", async () => {
    const PATH = folderWith();
    symlinkSync(join((await findJdk()).home, "bin", "java"), join(PATH, "java"));
    const { results } = await measure(flags, {
      ...OWN_PROCESS,
      env: { PATH, WIREBENCH_CACHE: cacheWithoutInstalls() },
    });
    expect(results.adapters[1]?.unavailable).toMatch(/^There is no Maven on PATH\. Install it/);
  });
});

describe("pins", () => {
  it("cover what each built-in adapter asks for", () => {
    const adapters = loadAdapters().filter(({ manifest }) => manifest.language === "java");
    expect(adapters).not.toEqual([]);
    expect(adapters.flatMap(unpinnedMaven)).toEqual([]);
  });

  it("are out of date once the pom.xml names another version", async () => {
    const adapter = adapterWith();
    setVersions(adapter.folder, new Map([[GSON, "2.14.0"]]));
    expect(unpinnedMaven(adapter)).toEqual([`${GSON}:2.14.0`]);
    await expect(prepareEnvironment(adapter, quiet)).rejects.toThrow("out of date");
  });

  it("name the line of a damaged lock file", () => {
    const { folder } = adapterWith({ "maven.lock": "# Jars\n<<<<<<< HEAD\n" });
    expect(() => readLock(folder)).toThrow(/^maven.lock:2: "<<<<<<< HEAD" is not a jar/);
  });

  it("refuse a jar with another checksum", { timeout: 600_000 }, async () => {
    const { folder } = adapterWith({ "maven.lock": kitLock.replace(/\w{64}/, "0".repeat(64)) });
    await expect(installJars("own", folder, quiet, folderWith())).rejects.toThrow(
      /gson \S+ is not the file that maven.lock pins/,
    );
  });

  it("move to a named release, on which the adapter starts", { timeout: 600_000 }, async () => {
    const adapter = adapterWith();
    await moveAdapter(adapter, ["2.14.0"], quiet);
    expect(versionsIn(adapter.folder).get(GSON)).toBe("2.14.0");
    expect(readPom(adapter.folder)).toBe(kitPom.replace(/<version>2\..*</, "<version>2.14.0<"));
  });
});

it("shows the compiler's own words for an adapter that does not compile", async () => {
  const adapter = adapterWith({ "Adapter.java": "class Adapter { int n = missing; }" });
  await expect(prepareEnvironment(adapter, quiet)).rejects.toThrow(
    /^The adapter does not compile\. Adapter.java:1: error: cannot find symbol/,
  );
});

it("reads a dependency past its exclusions, and none from a comment", () => {
  const names = (id: string) => `<groupId>g</groupId><artifactId>${id}</artifactId>`;
  const xml = `<!-- <dependency>${names("old")}</dependency> -->
    <dependency><exclusions><exclusion>${names("no")}</exclusion></exclusions>${names("a")}</dependency>
    <dependency>${names("b")}<version>\${b}</version><scope>test</scope></dependency>`;
  expect(dependenciesIn(xml)).toEqual([
    { name: "g:a", version: undefined, isNeeded: true },
    { name: "g:b", version: undefined, isNeeded: false },
  ]);
});

describe("choosing versions", () => {
  const pinned = { "g:core": "1.1", "g:bom": "1.1", "g:mcp": "1.1-beta2", "other:boot": "4.0" };
  const declared = Object.entries(pinned).map(([name, version]) => ({ name, version }));
  const lists = new Map([
    ["g:core", ["1.0", "1.1", "1.2", "1.3", "2.0-M1"]],
    ["g:bom", ["1.0", "1.1", "1.2", "2.0-M1"]],
    ["g:mcp", ["1.0-beta1", "1.1-beta2", "1.2-beta3"]],
    ["other:boot", ["4.0", "4.1"]],
  ]);
  const choose = async (wanted: [string, string][]) => [
    ...(
      await chooseVersions(declared, "g:core", new Map(wanted), () => Promise.resolve(lists))
    ).values(),
  ];

  it("takes the newest stable release that all of a family has", async () => {
    expect(await choose([])).toEqual(["1.2", "1.2", "1.2-beta3", "4.1"]);
  });

  it("takes only the framework's own modules back with it", async () => {
    expect(await choose([["g:core", "1.0"]])).toEqual(["1.0", "1.0", "1.0-beta1", "4.0"]);
  });
});

it("dates a release by its jar, unless the build gave it a fixed time", () => {
  const jar = (version: string, year: number) => {
    const bytes = Buffer.alloc(30);
    bytes.writeUInt16LE((13 << 11) | (2 << 5) | 5, 10);
    bytes.writeUInt16LE(((year - 1980) << 9) | (11 << 5) | 18, 12);
    return { version, bytes };
  };
  const jars = [jar("1", 1980), jar("2", 2024), jar("3", 2024), jar("4", 2026)];
  expect(datedReleases(jars)).toEqual([{ version: "4", date: "2026-11-18T13:02:10.000Z" }]);
});
