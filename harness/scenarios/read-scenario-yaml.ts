import { visit, type Document } from "yaml";
import { exactInteger, isExactInteger } from "../base/exact-integer.ts";
import { isRecord } from "../base/json.ts";
import { readYaml, type YamlFile } from "../files/yaml-file.ts";

/** The keys that hold free JSON, which goes on the wire as it is written. */
const SENT_AS_WRITTEN = ["args", "answer", "returns", "set", "data", "delta"];

function keepDigits(document: Document): void {
  visit(document, {
    Scalar(place, node) {
      if (place === "key" || typeof node.value !== "number") return;
      node.value = exactInteger(node.source?.replace(/^\+/, "") ?? "") ?? node.value;
    },
  });
}

/** A setting such as `budget` is an ordinary number, however large. */
function roundSettings(value: unknown, key = ""): unknown {
  if (isExactInteger(value)) return Number(value.$integer);
  if (SENT_AS_WRITTEN.includes(key)) return value;
  if (Array.isArray(value)) return value.map((item) => roundSettings(item));
  if (!isRecord(value)) return value;
  // These keys hold free JSON in a tool, an insertion or an error, but can also name a parameter.
  const isFree = (name: string) =>
    (name === "value" && typeof (value.name ?? value.into) === "string") ||
    (name === "extra" && key === "error");
  return Object.fromEntries(
    Object.entries(value).map(([k, v]) => [k, isFree(k) ? v : roundSettings(v, k)]),
  );
}

/** A scenario or arena file, with no integer rounded that a client will be sent. */
export function readScenarioYaml(path: string): YamlFile {
  const file = readYaml(path, keepDigits);
  return /\d{16}/.test(file.text) ? { ...file, value: roundSettings(file.value) } : file;
}
