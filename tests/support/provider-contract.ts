import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { projectRoot } from "../../harness/base/paths.ts";

// The provider's schemas (openai/openai-openapi) and real exchanges (pydantic/pydantic-ai's test
// cassettes) are not part of the project. Tests that need them are skipped when they are absent.
const folder = process.env.WIREBENCH_OPENAI_FIXTURES ?? join(projectRoot, "..", "shared", "openai");
export const haveFixtures = existsSync(join(folder, "schemas.json"));
if (!haveFixtures) {
  process.stderr.write(
    "SKIPPED: the tests on the provider's schemas and recordings. Set WIREBENCH_OPENAI_FIXTURES to run them.\n",
  );
}

const read = (name: string) => readFileSync(join(folder, name), "utf8");

function exchangesIn(name: string) {
  const lines = haveFixtures ? read(name).trim().split("\n") : [];
  return lines.map((line) => JSON.parse(line));
}

export const recordings = exchangesIn("recorded-exchanges.jsonl");
/** The token estimate was not fitted on these. */
export const moreRecordings = exchangesIn("more-exchanges.jsonl");
export const recordedErrors = exchangesIn("../providers/openai-errors.jsonl");

/** The document mixes OpenAPI 3.1 with the older `nullable`, which JSON Schema lacks. */
function modernise(_key: string, value: Record<string, unknown> | null) {
  if (typeof value?.nullable !== "boolean") return value;
  const { nullable, ...rest } = value;
  return nullable ? { anyOf: [rest, { type: "null" }] } : rest;
}

const ajv = new Ajv2020({ strict: false, validateFormats: false, validateSchema: false });
if (haveFixtures) {
  const text = read("schemas.json").replace(/"\$recursive(Ref|Anchor)"/g, '"x-recursive$1"');
  ajv.addSchema(JSON.parse(text, modernise), "openai");
}

/** How a value breaks one of the provider's schemas. Empty when it fits. */
export function violations(schema: string, value: unknown): string[] {
  const validate = ajv.getSchema(`openai#/components/schemas/${schema}`)!;
  if (validate(value)) return [];
  return validate.errors!.map(({ instancePath, message }) => `${instancePath} ${message}`);
}
