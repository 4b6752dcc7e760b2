// Test files share a process and its modules, so a hook in a shared module would serve only one.
import { afterAll, vi } from "vitest";
import { optimizeLess } from "../../harness/workers/kits/typescript/v8-tuning.ts";
import { cleanUps } from "./clean-ups.ts";

optimizeLess();
// A command that runs in this process would otherwise colour its output as the shell asks.
delete process.env.FORCE_COLOR;
// With this, each Python client that a test starts would compile its packages again.
delete process.env.PYTHONDONTWRITEBYTECODE;

afterAll(() => {
  for (const cleanUp of cleanUps.splice(0)) cleanUp();
  vi.unstubAllEnvs();
  vi.resetConfig();
});
