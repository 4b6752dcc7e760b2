import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import semver from "semver";
import { hashFolder, hashOf } from "../../base/hash.ts";
import { tryParseJson } from "../../base/json.ts";
import { cacheRoot, kitsRoot, projectRoot } from "../../base/paths.ts";
import { createScrubber } from "../../base/scrub.ts";
import { replaceFile } from "../../files/replace-file.ts";
import { frameworkSchema, type MeasuredAdapter } from "../../schema/adapter.ts";
import { hashAdapterFiles } from "../../toolchains/adapter-digest.ts";
import { pinProblem } from "../../toolchains/pin-problem.ts";
import { Unavailable, type Environment, type Notify } from "../../toolchains/toolchain.ts";
import { prepareEnvironment } from "../../toolchains/toolchains.ts";
import type { Adapter } from "../../workers/adapter.ts";
import { Pool } from "../../workers/pool.ts";
import { readySchema, type Ready } from "../../workers/protocol.ts";
import { StartError } from "../../workers/worker.ts";

/** An adapter that is installed, and whose worker is known to start. */
export interface ReadyAdapter {
  state: "ready";
  record: MeasuredAdapter;
  pool: Pool;
  isolation: Ready["isolation"];
  aliases: [string, string][];
  /** A digest of all about the adapter that can change a trace. */
  fingerprint: string;
}

/** `unavailable` is this machine's lack. `broken` is the adapter's own fault. */
export type PreparedAdapter =
  ReadyAdapter | { state: "unavailable" | "broken"; record: MeasuredAdapter; message: string };

export interface PrepareOptions {
  /** The gateway's host and port. */
  gateway: string;
  fresh: boolean;
  notify: Notify;
}

/** What the worker says of itself. It is kept, so that a run with nothing to do starts no worker. */
async function handshake(pool: Pool, key: string, fresh: boolean) {
  const file = join(cacheRoot(), "handshakes", `${key}.json`);
  const kept =
    !fresh &&
    existsSync(file) &&
    readySchema.safeParse(tryParseJson(readFileSync(file, "utf8"))).data;
  if (kept) return kept;
  const { ready } = await pool.warm();
  try {
    replaceFile(file, JSON.stringify(ready), { flush: false });
  } catch {
    // A cache that is complete but read-only still serves. The next run asks the worker again.
  }
  return ready;
}

function installedFacts(ready: Ready, { installBytes }: Environment) {
  const { runtime, runtimeRange, packages, importCpuMs, memoryBytes, blocked } = ready;
  const outside = runtimeRange !== undefined && !semver.satisfies(runtime, runtimeRange);
  return {
    runtime,
    packages,
    ...(outside && { runtimeWanted: runtimeRange }),
    footprint: { importCpuMs: Math.round(importCpuMs), memoryBytes, installBytes },
    blockedOnImport: blocked,
  };
}

/** Installs an adapter. The function that it gives loads the adapter, which takes its memory. */
export async function installAdapter(
  adapter: Adapter,
  options: PrepareOptions,
): Promise<() => Promise<PreparedAdapter>> {
  const { id, manifest, source, folder } = adapter;
  const described = { id, ...frameworkSchema.parse(manifest), source };
  const aliases: [string, string][] = [
    [folder, "<adapter>"],
    [projectRoot, "<wirebench>"],
    [cacheRoot(), "<cache>"],
  ];

  async function failed(error: unknown): Promise<PreparedAdapter> {
    if (!(error instanceof Unavailable || error instanceof StartError)) throw error;
    // The results are published, so the command names no path of this machine.
    const lack =
      error instanceof StartError && (await pinProblem(adapter, `PATH/TO/${id}`, options.notify));
    const message = createScrubber(aliases)(lack ? `${lack} ${error.message}` : error.message);
    const record = { ...described, runtime: "", packages: {}, blockedOnImport: [] };
    return error instanceof Unavailable
      ? { state: "unavailable", message, record: { ...record, unavailable: message } }
      : { state: "broken", message, record };
  }

  try {
    const environment = await prepareEnvironment(adapter, options.notify);
    aliases.push(...environment.aliases);
    const pool = new Pool(environment.launch, {
      gateway: options.gateway,
      packages: manifest.packages,
    });
    const fingerprint = hashOf(
      hashAdapterFiles(adapter),
      // The settings count, but not where this machine keeps things.
      createScrubber([...aliases, [process.execPath, "<node>"]])(
        JSON.stringify(environment.launch),
      ),
      manifest.packages,
      manifest.isolateIn,
      environment.identity,
      hashFolder(kitsRoot),
    );
    // The first import compiles the framework's modules, and must not count as its import time.
    if (environment.cold) (await pool.fresh()).process.end();
    const load = async (): Promise<ReadyAdapter> => {
      const ready = await handshake(pool, fingerprint, options.fresh);
      aliases.push(...ready.runtimePaths.map((path): [string, string] => [path, "<runtime>"]));
      const record = { ...described, ...installedFacts(ready, environment) };
      return { state: "ready", record, pool, isolation: ready.isolation, aliases, fingerprint };
    };
    return () => load().catch(failed);
  } catch (error) {
    const failure = await failed(error);
    return () => Promise.resolve(failure);
  }
}
