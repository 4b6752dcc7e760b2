#!/usr/bin/env node
import { runsCompiled, sourceProblem } from "../harness/base/form.cjs";
import { bundledCli } from "./bundle.js";
import "./setup.js";

if (runsCompiled) {
  await import(new URL("../lib/cli/main.js", import.meta.url).href);
} else {
  const problem = sourceProblem();
  if (problem) {
    console.error(problem);
    process.exit(1);
  }
  const bundle = await bundledCli();
  if (bundle) {
    await import(bundle);
  } else {
    // Imported late: on a fresh clone, tsx exists only once setup.js has run.
    const { register } = await import("tsx/esm/api");
    register({ tsconfig: false });
    await import("../cli/main.ts");
  }
}
