import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compile, type JSONSchema } from "json-schema-to-typescript";
import ts from "typescript";
import { z } from "zod";
import { harnessRoot } from "../harness/base/paths.ts";
import { scenarioSchema } from "../harness/scenarios/scenario-schema.ts";

const BANNER = "// Generated from harness/library by `npm run schemas`.\n";

function scenarioInput(): Promise<string> {
  const schema = z.toJSONSchema(scenarioSchema, { io: "input", target: "draft-7" });
  const options = { bannerComment: "", ignoreMinAndMaxItems: true };
  return compile(schema as JSONSchema, "ScenarioInput", options);
}

function declarationOf(name: string): string {
  const fileName = join(harnessRoot, "library", `${name}.ts`);
  const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(fileName, "utf8"), {
    fileName,
    reportDiagnostics: true,
  });
  const [problem] = diagnostics;
  if (!problem) return outputText;
  throw new Error(`${fileName}: ${ts.flattenDiagnosticMessageText(problem.messageText, "\n")}`);
}

/**
 * The files of `types/`, by name: the declarations of api.ts and of what they import. They stand
 * alone, so that any tsconfig can read them, and are CommonJS, which both kinds of module can use.
 */
export async function publicTypes(): Promise<Map<string, string>> {
  const files = new Map([["index.d.ts", `${BANNER}export * from "./api.cjs";\n`]]);
  const names = new Set(["api"]);
  for (const name of names) {
    const text = name === "scenario-input" ? await scenarioInput() : declarationOf(name);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      const [, sibling] = /^\.\/([\w-]+)\.ts$/.exec(fileName) ?? [];
      if (!sibling) throw new Error(`${name}.ts: a public type may not come from ${fileName}.`);
      names.add(sibling);
    }
    files.set(`${name}.d.cts`, BANNER + text.replace(/("\.\/[\w-]+)\.ts"/g, '$1.cjs"'));
  }
  return files;
}
