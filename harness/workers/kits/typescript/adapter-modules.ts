import { importHardened } from "./hardened.ts";
import { importNeeded, importOptional } from "./when-needed.ts";
import type { WireJob } from "./wire-types.ts";

/** The functions that an adapter's modules export. */
export type Exports = Record<string, unknown>;

/** The imports of an adapter's main file and of its features file. */
export interface AdapterModules {
  main: () => Promise<Exports>;
  features: () => Promise<Exports>;
}

/** Imports what one job needs. It runs before the adapter does, so no request timeout has begun. */
export async function importFor(job: WireJob, modules: AdapterModules): Promise<Exports> {
  const main = await modules.main();
  const features = job.entry === "run" && "run" in main ? {} : await modules.features();
  await importNeeded(job);
  if (job.profile === "hardened") await importHardened();
  return { ...main, ...features };
}

/**
 * An import blocks the whole process, and would delay the timeouts of every job in it. So a worker
 * that jobs share does its imports ahead. One that fails is reported by the jobs that need it.
 */
export async function importAhead(modules: AdapterModules): Promise<void> {
  await modules.features().catch(() => undefined);
  await importOptional();
  await importHardened().catch(() => undefined);
}
