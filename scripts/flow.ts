// The steps of the GitHub workflows. See docs/workflows.md.
import { runStep } from "./flow/program.ts";

await runStep(process.argv.slice(2));
