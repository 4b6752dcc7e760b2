import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import { loadLoneScenarioFile } from "../../harness/scenarios/load-arenas.ts";
import { cleanUps } from "./clean-ups.ts";

/** A temporary folder that holds these files. An object is written as YAML. */
export function folderWith(files: Record<string, string | Buffer | object> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "wirebench-test-"));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const exact = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(join(folder, name), exact ? content : stringify(content));
  }
  return folder;
}

export function loadText(content: string | Buffer | object) {
  return loadLoneScenarioFile(join(folderWith({ "case.yaml": content }), "case.yaml"));
}

/** A scenario with a title, a task, two tools and an answer, unless the fields say otherwise. */
export function scenarioWith(fields: object = {}) {
  const usual = { title: "A case", task: "Do the task.", tools: ["search", "calculator"] };
  return loadText({ ...usual, script: [{ answer: "It is done." }], ...fields })[0]!;
}
