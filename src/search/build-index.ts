import { unique } from "../../harness/base/lists.ts";
import type { Adapter } from "../data/dataset.ts";
import { raisedErrors, situationOf } from "../data/errors.ts";
import { findings, seenSymptoms } from "../data/findings.ts";
import { data } from "../data/site.ts";
import { findingEntries, otherEntries } from "./entries.ts";
import type { KnownFramework, SearchIndex } from "./index-shape.ts";

/** The folders of the packages that an adapter imports, as a stack trace writes them. */
function foldersOf({ language, packages = {}, source = {} }: Adapter): string[] {
  if (language !== "python") return Object.keys(packages).map((name) => `node_modules/${name}/`);
  const imports = Object.values(source)
    .join("\n")
    .matchAll(/^\s*(?:from|import) (\w+)/gm);
  return unique([...imports].map(([, name]) => `site-packages/${name}/`));
}

const folders = new Map(data.adapters.map((adapter) => [adapter, foldersOf(adapter)]));
const mainPackage = ({ packages = {} }: Adapter) => Object.keys(packages)[0] ?? "";

function describe(adapter: Adapter): KnownFramework {
  const { id, name, language, control = false, addOnTo } = adapter;
  const main = mainPackage(adapter);
  // A library that other frameworks use too says nothing of which one the reader has.
  const others = data.adapters.filter((each) => mainPackage(each) !== main && !each.addOnTo);
  const isOwn = (path: string) => others.every((each) => !folders.get(each)?.includes(path));
  const own = (folders.get(adapter) ?? []).filter(
    (path) => isOwn(path) || (!addOnTo && path.endsWith(`/${main}/`)),
  );
  return { id, name, language, names: [id, name], paths: own, isControl: control };
}

const situations = unique(raisedErrors.flatMap(({ trials }) => trials.map(situationOf)));

export const searchIndex: SearchIndex = {
  frameworks: data.adapters.map(describe),
  symptoms: seenSymptoms.map(({ id, title, phrases }) => ({
    id,
    phrases: [title, ...phrases.flatMap((line) => line.split(", "))],
  })),
  // The findings come first, so that their places are the same in both lists.
  entries: [...findingEntries, ...otherEntries],
  errors: raisedErrors.map((error) => ({
    framework: error.adapter.id,
    message: error.message,
    href: error.href,
    findings: error.findings.map((finding) => findings.indexOf(finding)),
    readings: error.readings.map(({ means, judged, advice }) => ({ means, judged, advice })),
    situations: unique(error.trials.map((trial) => situations.indexOf(situationOf(trial)))),
  })),
};
