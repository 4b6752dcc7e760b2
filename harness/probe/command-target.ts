import { InputError } from "../base/errors.ts";
import { runTrial } from "../engine/run-trial.ts";
import { launchFor, takesMcp, takesTimeout, type CommandLine } from "../subjects/command/launch.ts";
import { Redactor } from "../subjects/command/redact.ts";
import { commandSubject, type Observed } from "../subjects/command/subject.ts";
import type { Target } from "./target.ts";

const WHAT_TO_CHECK = `Check that it:
  - takes its address from OPENAI_BASE_URL, ANTHROPIC_BASE_URL or GOOGLE_GEMINI_BASE_URL, or is
    given {base_url} or {origin} as an argument
  - does not replace that address from its code, a settings file or .env
  - calls the model without being typed to (give it a prompt as an argument, or with --input)`;

const quoted = (word: string) =>
  /^[\w@%+=:,./{}<>-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** A program that is started for each trial, does one task and exits. */
export function commandTarget(line: CommandLine): Target {
  const redactor = new Redactor(line.command);
  redactor.findIn(line.input ?? "");
  return {
    noun: "command",
    label: line.command.map((word) => quoted(redactor.redactAll(word))).join(" "),
    redactor,
    takesTimeout: takesTimeout(line),
    takesMcp: takesMcp(line),
    whatToCheck: WHAT_TO_CHECK,
    howToFail: "Exit with a status other than 0",
    describeEnd: ({ code, signal }) =>
      signal ? `ended with ${signal}` : `exited with status ${code}`,

    // Each run gets a port of its own, since some clients keep only host and port.
    async run({ key, scenario, provider, startSeconds, onEvent }) {
      let observed: Observed = { stdout: "", stderr: "", end: "startup" };
      const subject = commandSubject({
        ...{ key, startSeconds, redactor },
        launch: (origin) => launchFor(line, scenario, origin),
        onEnd: (seen) => (observed = seen),
      });
      const run = await runTrial(scenario, subject, provider, { onEvent }).catch((error) => {
        // A command that cannot start is quoted, and may be a whole line or a setting.
        throw error instanceof InputError
          ? new InputError(redactor.redactAll(error.message))
          : error;
      });
      return { ...run, ...observed };
    },
  };
}
