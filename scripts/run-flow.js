import { runSource } from "../bin/bundle.js";
import "../bin/setup.js";

await runSource("scripts/flow.ts");
