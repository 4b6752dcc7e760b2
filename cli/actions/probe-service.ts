import { InputError } from "../../harness/base/errors.ts";
import { serviceTarget } from "../../harness/probe/service-target.ts";
import type { Target } from "../../harness/probe/target.ts";
import { readTrigger, type TriggerFlags } from "../../harness/subjects/service/trigger.ts";
import { SERVICE_PORT } from "../commands/probe-service.ts";

export interface ServiceFlags extends Partial<TriggerFlags> {
  host?: string;
  port?: number;
}

const NEED_TRIGGER = ["body", "header", "method", "host", "port"] as const;

/** The service that the flags name. Undefined if the agent is a command. */
export async function chooseService(
  command: string[],
  flags: ServiceFlags & { model: string; input?: string },
): Promise<Target | undefined> {
  const { trigger, host, port = SERVICE_PORT, model } = flags;
  if (trigger === undefined) {
    const stray = NEED_TRIGGER.find((name) => flags[name] !== undefined);
    if (stray) throw new InputError(`--${stray} is for a service. Give its URL with --trigger.`);
    return undefined;
  }
  if (command.length > 0 || flags.input !== undefined) {
    throw new InputError(
      "--trigger probes a service that is already running, so it takes no command and no --input. If a header or the body has spaces, put it in quotes.",
    );
  }
  if (port === 0) throw new InputError("--port: give the port that the service calls, not 0.");
  // An empty host would mean every interface.
  if (host === "") throw new InputError("--host: give an address, or leave the flag out.");
  return serviceTarget(readTrigger({ ...flags, trigger }), { host, port, model });
}
