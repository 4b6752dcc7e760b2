import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "../harness/base/paths.ts";
import { replaceFile } from "../harness/files/replace-file.ts";
import { findingIndex } from "../src/claims/finding-index.ts";
import { jsonSchemas } from "./json-schemas.ts";
import { publicTypes } from "./public-types.ts";

const folder = join(projectRoot, "schemas");
for (const [name, schema] of Object.entries(jsonSchemas)) {
  replaceFile(join(folder, name), `${JSON.stringify(schema, null, 2)}\n`);
}

const types = join(projectRoot, "types");
rmSync(types, { recursive: true, force: true });
mkdirSync(types);
for (const [name, text] of await publicTypes()) replaceFile(join(types, name), text);

const content = join(projectRoot, "content");
replaceFile(join(content, "findings.json"), await findingIndex(content));
