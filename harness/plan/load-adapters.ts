import { existsSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { hashLayer, installedVersion } from "../base/code-digest.ts";
import { InputError } from "../base/errors.ts";
import { hashFile, hashOf } from "../base/hash.ts";
import { harnessRoot } from "../base/paths.ts";
import { cachedValues } from "../files/cached-values.ts";
import { listFolder } from "../files/folder.ts";
import { displayPath, readText } from "../files/read-text.ts";
import { parseYaml, readYaml, type YamlFile } from "../files/yaml-file.ts";
import { idSchema } from "../schema/vocabulary.ts";
import { toolchainOf, toolchains } from "../toolchains/toolchains.ts";
import { MANIFEST_FILE, type Adapter } from "../workers/adapter.ts";
import { manifestSchema } from "../workers/manifest.ts";

export { MANIFEST_FILE };

const NOT_SOURCE = [MANIFEST_FILE, ...toolchains.flatMap(({ pinFiles }) => pinFiles)];

type ManifestFile = Pick<YamlFile, "value" | "errorAt">;

/** A shared file is imported by its name, so no other file of the adapter may have that name. */
function findShared(file: ManifestFile, folder: string, shared: string[], own: string[]): string[] {
  const names = new Set(own.map((path) => basename(path)));
  return shared.map((given, index) => {
    const path = resolve(folder, given);
    const fail = (problem: string) =>
      file.errorAt(["shared", index], `${JSON.stringify(given)} ${problem}`);
    if (!path.endsWith(".py") || !existsSync(path) || !statSync(path).isFile()) {
      throw fail(
        "is not a Python file. Give its path from this folder, such as ../other/common.py.",
      );
    }
    if (names.has(basename(path))) {
      throw fail("has the same name as another file of this adapter. Rename or remove one.");
    }
    names.add(basename(path));
    return path;
  });
}

function adapterIn(folder: string, file: ManifestFile): Adapter {
  const id = basename(folder);
  const manifest = parseYaml(manifestSchema, file);
  if (!idSchema.safeParse(id).success) {
    throw file.errorAt([], "the folder's name is the id. Use lower-case letters, digits, - and _.");
  }
  const main = toolchainOf(manifest)?.mainFile;
  if (!main && !manifest.command) {
    const known = toolchains.map(({ language }) => `"${language}"`).join(", ");
    throw file.errorAt(
      ["language"],
      `language: use ${known}, or give a command that starts the worker.`,
    );
  }
  if (main && !existsSync(join(folder, main))) {
    throw file.errorAt(["language"], `there is no ${main} beside this manifest. Add it.`);
  }
  const own = listFolder(folder)
    .files.filter((each) => !NOT_SOURCE.includes(basename(each)))
    .sort((a, b) => Number(basename(b) === main) - Number(basename(a) === main));
  const sharedFiles = findShared(file, folder, manifest.shared, own);
  const source = Object.fromEntries(
    [...own, ...sharedFiles].map((each) => [basename(each), readText(each)]),
  );
  return { id, folder, manifest, source, sharedFiles };
}

export function loadAdapter(path: string): Adapter {
  const folder = resolve(path);
  return adapterIn(folder, readYaml(join(folder, MANIFEST_FILE)));
}

/** Most commands need every built-in manifest, and YAML is slow to parse, so the values are cached. */
function loadBuiltIn(): Adapter[] {
  const { folders } = listFolder(join(harnessRoot, "adapters"));
  const digest = () =>
    hashOf(
      folders.map((folder) => [basename(folder), hashFile(join(folder, MANIFEST_FILE))]),
      hashLayer("files"),
      installedVersion("yaml"),
    );
  const cache = cachedValues<unknown>("manifests", digest);
  const adapters = folders.map((folder) => {
    const read = () => readYaml(join(folder, MANIFEST_FILE));
    const value = (cache.values[basename(folder)] ??= read().value);
    return adapterIn(folder, { value, errorAt: (...place) => read().errorAt(...place) });
  });
  cache.save();
  return adapters;
}

/** The built-in adapters, with the control first, then those in a user's folder. */
export function loadAdapters(userRoot?: string): Adapter[] {
  const adapters = loadBuiltIn().sort(
    (a, b) => Number(b.manifest.control) - Number(a.manifest.control),
  );
  if (userRoot === undefined) return adapters;

  const own = listFolder(userRoot).folders.map(loadAdapter);
  if (own.length === 0) {
    throw new InputError(`${displayPath(userRoot)}: holds no adapter. Each is a folder inside it.`);
  }
  const clash = own.find(({ id }) => adapters.some((adapter) => adapter.id === id));
  if (clash) {
    throw new InputError(
      `${displayPath(clash.folder)}: "${clash.id}" is built in. Rename the folder.`,
    );
  }
  return [...adapters, ...own];
}
