import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "../../harness/base/paths.ts";

const folder =
  process.env.WIREBENCH_PROVIDER_FIXTURES ?? join(projectRoot, "..", "shared", "providers");

/** A provider's real exchanges, which are not part of the project. Empty when they are absent. */
export function providerRecordings(provider: string) {
  const file = join(folder, `${provider}.jsonl`);
  const lines = existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : [];
  if (lines.length === 0) {
    process.stderr.write(
      `SKIPPED: the tests on ${provider}.jsonl. Set WIREBENCH_PROVIDER_FIXTURES to run them.\n`,
    );
  }
  return lines.map((line) => JSON.parse(line));
}

/** MCP's own JSON Schema for a revision. Undefined when it is absent. */
export function mcpSchemaFor(revision: string) {
  const file = join(folder, "schemas", `mcp-${revision}.json`);
  if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8"));
  process.stderr.write(
    `SKIPPED: the tests on mcp-${revision}.json. Set WIREBENCH_PROVIDER_FIXTURES to run them.\n`,
  );
  return undefined;
}

/** The errors of a token estimate, as a token-error.ts states them. */
export function errorQuantiles(errors: number[]) {
  const sorted = errors.toSorted((a, b) => a - b);
  const at = (share: number) => Number(sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(3));
  return { requests: sorted.length, median: at(0.5), p90: at(0.9) };
}
