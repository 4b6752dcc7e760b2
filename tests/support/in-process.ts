import { format } from "node:util";
// It starts its service in the folder that it was first loaded in, so that must be no temporary one.
import "esbuild";
import pLimit from "p-limit";
import { runCommand } from "../../cli/program.ts";

export interface Surroundings {
  /** Added to the test's own variables. */
  env?: Record<string, string | undefined>;
  cwd?: string;
}

// Commands share the console, the exit status, the variables and the working folder.
const inTurn = pLimit(1);

/** Sets properties, and returns a function that puts back what was there. */
function swap(target: object, values: object) {
  const set = (entries: [string, unknown][]) => {
    for (const [name, value] of entries) {
      if (value === undefined) delete target[name];
      else target[name] = value;
    }
  };
  const before = Object.keys(values).map((name): [string, unknown] => [name, target[name]]);
  set(Object.entries(values));
  return () => set(before);
}

async function capture(work: () => Promise<void>, { env = {}, cwd }: Surroundings) {
  const text = { stdout: "", stderr: "" };
  const printTo =
    (name: keyof typeof text) =>
    (...parts: unknown[]) =>
      (text[name] += `${format(...parts)}\n`);
  const undo = [
    swap(console, { log: printTo("stdout"), error: printTo("stderr") }),
    swap(process.stderr, { write: (chunk: string) => Boolean((text.stderr += chunk)) }),
    swap(process.env, env),
  ];
  const home = process.cwd();
  process.exitCode = 0;
  try {
    if (cwd) process.chdir(cwd);
    await work();
    const { exitCode } = process;
    const [stdout, stderr] = Object.values(text).map((each) => each.replace(/\n$/, ""));
    return { exitCode, stdout: stdout!, stderr: stderr! };
  } finally {
    process.chdir(home);
    for (const each of undo) each();
    process.exitCode = 0;
  }
}

/** Runs a program's main function as if it had a process of its own, and gives what it printed. */
export const asCommand = (work: () => Promise<void>, surroundings: Surroundings = {}) =>
  inTurn(capture, work, surroundings);

/**
 * Runs a command in the test's own process, which saves the second that a new one takes to start.
 * It is for tests of what a command does. A test of signals or exiting needs `wirebench`. So does
 * one of what a process looks up only once, such as its colours, the programs on its PATH or
 * the list of a package's releases.
 */
export const inProcess = (args: string[], surroundings?: Surroundings) =>
  asCommand(() => runCommand(args), surroundings);
