#!/usr/bin/env node
import { runsCompiled, sourceProblem } from "../harness/base/form.cjs";
import { runSource } from "./bundle.js";
import "./setup.js";

if (runsCompiled) {
  await import(new URL("../lib/cli/main.js", import.meta.url).href);
} else {
  const problem = sourceProblem();
  if (problem) {
    console.error(problem);
    process.exit(1);
  }
  await runSource("cli/main.ts");
}
