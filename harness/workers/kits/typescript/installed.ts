import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

interface PackageFile {
  version: string;
  engines?: { node?: string };
}

function readPackage(name: string): PackageFile {
  // Not resolved as a module: many packages do not export their package.json.
  const file = (createRequire(import.meta.url).resolve.paths(name) ?? [])
    .map((folder) => join(folder, name, "package.json"))
    .find((candidate) => existsSync(candidate));
  if (!file) throw new Error(`The manifest lists ${name}, which is not installed.`);
  return JSON.parse(readFileSync(file, "utf8")) as PackageFile;
}

/** The versions of the named packages, and the Node releases that the first one declares. */
export function describeInstalled(names: string[]) {
  const files = names.map(readPackage);
  return {
    packages: Object.fromEntries(names.map((name, index) => [name, files[index]?.version])),
    runtimeRange: files[0]?.engines?.node,
  };
}
