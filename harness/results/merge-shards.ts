import { isDeepStrictEqual } from "node:util";
import { InputError } from "../base/errors.ts";
import type { Results } from "../schema/results.ts";
import { inOrder, type Measurements } from "./update.ts";

export interface Shard {
  /** The folder, as the user named it. */
  name: string;
  results: Results;
}

function checkComplete(shards: Shard[], first: Shard): void {
  const seen = new Map<number, string>();
  for (const { name, results } of shards) {
    const { shard } = results;
    if (!shard)
      throw new InputError(`${name}: is not a shard. Make shards with measure --shard I/N.`);
    if (shard.count !== first.results.shard?.count || shard.plan !== first.results.shard.plan) {
      throw new InputError(
        `${name} and ${first.name} are shards of different runs. Measure all from one checkout, with the same filters and N.`,
      );
    }
    const twin = seen.get(shard.index);
    if (twin)
      throw new InputError(
        `${name} and ${twin} are both shard ${shard.index}/${shard.count}. Leave one out.`,
      );
    seen.set(shard.index, name);
  }
  const count = first.results.shard?.count ?? 0;
  const missing = Array.from({ length: count }, (_, i) => i + 1).filter(
    (index) => !seen.has(index),
  );
  if (missing.length > 0) {
    throw new InputError(
      `Missing shards: ${missing.map((index) => `${index}/${count}`).join(", ")}. Add their folders.`,
    );
  }
}

/** An adapter may be split between shards, which must then have run it alike. */
function joinAdapters(shards: Shard[]): Results["adapters"] {
  const joined = new Map<string, { name: string; adapter: Results["adapters"][number] }>();
  for (const { name, results } of shards) {
    for (const adapter of results.adapters) {
      const other = joined.get(adapter.id) ?? { name, adapter };
      if (
        other.adapter.runtime !== adapter.runtime ||
        !isDeepStrictEqual(other.adapter.packages, adapter.packages)
      ) {
        throw new InputError(
          `${name} and ${other.name} ran ${adapter.id} on different versions. Measure the shards on like machines.`,
        );
      }
      joined.set(adapter.id, other);
    }
  }
  return [...joined.values()].map(({ adapter }) => adapter);
}

/** Joins all the shards of one run, and refuses any other set. */
export function mergeShards(shards: Shard[]): Measurements {
  const [first] = shards;
  if (!first) throw new InputError("Give the folder of each shard.");
  checkComplete(shards, first);
  const all = shards.map(({ results }) => results);
  const { formatVersion, commit, machine, catalog } = first.results;
  return inOrder({
    formatVersion,
    measuredAt: all.map(({ measuredAt }) => measuredAt).reduce((a, b) => (a > b ? a : b)),
    commit,
    machine,
    catalog,
    adapters: joinAdapters(shards),
    trials: all.flatMap(({ trials }) => trials),
    errors: all.flatMap(({ errors }) => errors),
  });
}
