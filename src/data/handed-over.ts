import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { HandOver } from "../../harness/site/hand-over.ts";

const file = process.env.WIREBENCH_HAND_OVER;

// The command starts Astro first, and sends a message once it has written the file.
if (file) await once(process, "message");

/** What `wirebench build` has already read and checked. `astro dev` gets none of it. */
export const handedOver = file ? (JSON.parse(readFileSync(file, "utf8")) as HandOver) : undefined;
