import { setTimeout as sleep } from "node:timers/promises";
import type { RunEnd, Running, RunRequest, StopReason, Subject } from "../../engine/subject.ts";
import type { Exit } from "../command/agent-process.ts";
import type { Redactor } from "../command/redact.ts";
import type { Observed } from "../command/subject.ts";
import { readStream } from "./read-stream.ts";
import type { ServiceReply } from "./send-trigger.ts";

// A reply is read as a command's end is: its body is the output, and its status the exit code.
// These codes stand for failures that have no HTTP status.
const [ERROR_EVENT, BROKE_OFF, WENT_DOWN] = [1, 2, 3];

/** A process that is dying may close its connections before its port. */
const DYING_MS = 100;

export interface ServiceOptions extends Pick<Subject, "key" | "startSeconds"> {
  /** Why the trial cannot take place, which makes it an error and not a verdict. */
  unready?: string;
  send: () => Promise<ServiceReply>;
  isListening: () => Promise<boolean>;
  redactor: Redactor;
  onEnd: (observed: Observed) => void;
}

export function describeEnd({ code }: Exit): string {
  if (code === 0) return "replied with a status of success";
  if (code === ERROR_EVENT) return "sent an error event in its stream";
  if (code === BROKE_OFF) return "broke off the connection";
  return code === WENT_DOWN ? "stopped listening" : `replied with status ${code}`;
}

async function observe(reply: ServiceReply, options: ServiceOptions): Promise<Observed> {
  const { status = 0, contentType, body, broken } = reply;
  const stream = readStream(contentType, body);
  const ended = (code: number, stderr = ""): Observed => {
    return { stdout: stream?.text ?? body, stderr, end: { code, signal: null } };
  };
  if (broken !== undefined) {
    await sleep(DYING_MS);
    if (await options.isListening()) return ended(BROKE_OFF, broken);
    return { ...ended(WENT_DOWN, broken), crash: "The service stopped listening." };
  }
  if (status >= 300) return ended(status);
  return stream?.error === undefined ? ended(0) : ended(ERROR_EVENT, stream.error);
}

function start(options: ServiceOptions, request: RunRequest): Running {
  request.begin();
  let stop: Running["stop"] = () => undefined;
  const stopped = new Promise<StopReason>((resolve) => (stop = resolve));

  async function follow(): Promise<RunEnd> {
    if (options.unready) return { kind: "defect", message: options.unready, log: "" };
    const reply = await Promise.race([options.send(), stopped]);
    const at = request.now();
    if (typeof reply === "string") {
      options.onEnd({ stdout: "", stderr: "", end: reply });
      return { kind: "stopped", log: "" };
    }
    const seen = await observe(reply, options);
    const [stdout, stderr] = [request.scrub(seen.stdout), request.scrub(seen.stderr)];
    options.onEnd({ ...seen, stdout, stderr });
    const status = typeof seen.end !== "string" && seen.end.code === 0 ? "returned" : "raised";
    return { kind: "ended", ending: { at, status, output: stdout }, log: "" };
  }

  return { ended: follow(), stop, cancel: () => stop("kill") };
}

/** One request to a user's running service as the subject of a trial. */
export function serviceSubject(options: ServiceOptions): Subject {
  const { key, startSeconds, redactor } = options;
  return {
    ...{ key, startSeconds, runtime: "unknown", packages: {} },
    open: () => ({
      scrub: (text) => redactor.redact(text),
      start: (request) => Promise.resolve(start(options, request)),
    }),
  };
}
