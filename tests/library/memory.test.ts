import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";

test("memory stops growing, though every request is large and new", async () => {
  const soak = fileURLToPath(new URL("soak.js", import.meta.url));
  const { stdout } = await execa(process.execPath, ["--expose-gc", soak]);
  const { megabytes, kept, dropped } = JSON.parse(stdout);
  // A round adds 64 MB to anything that keeps all: trace, stored responses, tool replies, tokens.
  expect(megabytes[1] - megabytes[0]).toBeLessThan(40);
  expect(kept + dropped).toBe(640);
  expect(kept).toBeLessThan(100);
});
