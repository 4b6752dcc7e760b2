#!/usr/bin/env node
import { runsCompiled, sourceProblem } from "../harness/base/form.cjs";
import "./setup.js";

if (runsCompiled) {
  await import(new URL("../lib/cli/main.js", import.meta.url).href);
} else {
  const problem = sourceProblem();
  if (problem) {
    console.error(problem);
    process.exit(1);
  }
  // Imported late: on a fresh clone, tsx exists only once setup.js has run.
  const { register } = await import("tsx/esm/api");
  register({ tsconfig: false });
  await import("../cli/main.ts");
}
