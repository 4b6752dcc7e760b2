import { join } from "node:path";
import semver from "semver";
import { z } from "zod";
import { readJsonFile } from "../../files/json-file.ts";
import type { Adapter } from "../../workers/adapter.ts";
import { resolveAsOf, type Archive, type Release } from "../toolchain.ts";
import { readDependencies, writeDependencies } from "./package-file.ts";
import { pinNpm } from "./pin.ts";
import { goesWith, publishedAt, releases, type Published } from "./registry.ts";

const lockSchema = z.object({
  packages: z.record(z.string(), z.object({ version: z.string().optional() })),
});

const isPrerelease = (version: string) => semver.prerelease(version) !== null;

// These are kept for each adapter, since its folder can name a registry of its own.
const dateLists = new Map<string, Map<string, string>>();
const lists = new Map<string, (Published & Release)[]>();

async function datesOf(name: string, { id, folder }: Adapter) {
  const dates = dateLists.get(`${id} ${name}`) ?? (await publishedAt(name, folder));
  dateLists.set(`${id} ${name}`, dates);
  return dates;
}

/** A package's stable releases with their dates, the newest first. */
async function stableReleases(name: string, adapter: Adapter) {
  const known = lists.get(`${adapter.id} ${name}`);
  if (known) return known;
  const dates = await datesOf(name, adapter);
  const list = (await releases(name, ">=0.0.0", adapter.folder)).flatMap((each) => {
    const date = dates.get(each.version);
    return date === undefined ? [] : { ...each, date };
  });
  lists.set(`${adapter.id} ${name}`, list);
  return list;
}

/**
 * The last time at which a release's major version was the newest. A later patch of an old major
 * goes with the majors that its companion packages had then.
 */
function endOfLine(all: Release[], { version, date }: Release): string | undefined {
  const line = semver.major(version);
  const next = all.findLast((each) => semver.major(each.version) > line && each.date < date);
  return next && new Date(Date.parse(next.date) - 3_600_000).toISOString();
}

export const archive: Archive = {
  async releases(adapter, framework) {
    return [...(await datesOf(framework, adapter))]
      .map(([version, date]) => ({ version, date }))
      .sort((a, b) => semver.compare(a.version, b.version));
  },
  isPrerelease,

  /** Names each version outright, because npm by itself prefers releases that declare this Node. */
  async pin(copy, framework, release, notify) {
    const asOf = resolveAsOf(release);
    const own = await stableReleases(framework, copy);
    const chosen: Published[] = own.filter(({ version }) => version === release.version);
    const lineEnd = endOfLine(own, release);
    const dependencies = { [framework]: release.version };
    for (const [name, pin] of Object.entries(readDependencies(copy))) {
      if (name === framework) continue;
      // A range, a path or an address is the author's, and stays as it is.
      if (!semver.valid(pin)) {
        dependencies[name] = pin;
        continue;
      }
      const fitting = (await stableReleases(name, copy)).filter(
        (each) => each.date <= asOf && semver.lte(each.version, pin) && goesWith(chosen, each),
      );
      const then = fitting.find(({ date }) => lineEnd !== undefined && date <= lineEnd);
      const choice = fitting.find(
        ({ version }) => !then || semver.major(version) === semver.major(then.version),
      );
      if (!choice) continue;
      chosen.push(choice);
      dependencies[name] = choice.version;
    }
    writeDependencies(copy, dependencies);
    await pinNpm(copy, notify, asOf);
  },

  pinned({ folder }) {
    const { packages } = readJsonFile(join(folder, "package-lock.json"), lockSchema, {
      version: Infinity,
      cure: 'Run "wirebench pin" on its folder.',
    });
    // Of several copies, the one nearest the top comes last, and stays.
    const places = Object.entries(packages).sort(([a], [b]) => b.length - a.length);
    return new Map(
      places.flatMap(([place, { version }]) =>
        place && version ? [[place.replace(/.*node_modules\//, ""), version] as const] : [],
      ),
    );
  },
};
