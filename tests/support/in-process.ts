import { format } from "node:util";
import pLimit from "p-limit";
import { vi } from "vitest";
import { runCommand } from "../../cli/program.ts";

// Commands share the console and the exit status.
const inTurn = pLimit(1);

async function capture(args: string[]) {
  const lines = { log: [] as string[], error: [] as string[] };
  const spies = (["log", "error"] as const).map((name) =>
    vi.spyOn(console, name).mockImplementation((...parts) => lines[name].push(format(...parts))),
  );
  process.exitCode = 0;
  try {
    await runCommand(args);
    const { exitCode } = process;
    return { exitCode, stdout: lines.log.join("\n"), stderr: lines.error.join("\n") };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.exitCode = 0;
  }
}

/**
 * Runs a command in the test's own process, which saves the second that a new one takes to start.
 * It is for tests of what a command does. A test of signals, settings or exiting needs `wirebench`.
 */
export const inProcess = (args: string[]) => inTurn(capture, args);
