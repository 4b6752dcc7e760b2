import { mapTexts } from "../../base/json.ts";
import type { RunEnd, Running, RunRequest, StopReason, Subject } from "../../engine/subject.ts";
import { startAgent, type Exit, type Printed } from "./agent-process.ts";
import type { Launch } from "./launch.ts";
import type { Redactor } from "./redact.ts";

/** What was seen of a command from outside, with secrets and paths taken out. */
export interface Observed extends Printed {
  /** How the process ended by itself, or why it was stopped. */
  end: Exit | StopReason;
  /** How it is known to have died, where no signal shows that. */
  crash?: string;
}

export interface CommandOptions extends Pick<Subject, "key" | "startSeconds"> {
  launch: (origin: string) => Launch;
  redactor: Redactor;
  /** Gets the output and the exit status. Only a healthy run can show what they mean. */
  onEnd: (observed: Observed) => void;
}

function start({ launch, onEnd }: CommandOptions, request: RunRequest): Running {
  request.begin();
  const agent = startAgent(launch(request.url));
  let stop: Running["stop"] = () => undefined;
  const stopped = new Promise<StopReason>((resolve) => (stop = resolve));

  async function follow(): Promise<RunEnd> {
    const end = await Promise.race([agent.exited, stopped]);
    const at = request.now();
    // What a process prints as it is stopped is of our making, so only one that ended is heard out.
    if (typeof end !== "string") await agent.end();
    const printed = mapTexts(agent.printed(), (text) => request.scrub(text));
    onEnd({ ...printed, end });
    if (typeof end === "string") return { kind: "stopped", log: "" };
    const status = end.code === 0 ? "returned" : "raised";
    return { kind: "ended", ending: { at, status, output: printed.stdout }, log: "" };
  }

  return { ended: follow().finally(() => agent.end()), stop, cancel: () => stop("kill") };
}

/** A user's own program as the subject of a trial. */
export function commandSubject(options: CommandOptions): Subject {
  const { key, startSeconds, redactor } = options;
  return {
    ...{ key, startSeconds, runtime: "unknown", packages: {} },
    open: () => ({
      scrub: (text) => redactor.redact(text),
      start: (request) => Promise.resolve(start(options, request)),
    }),
  };
}
