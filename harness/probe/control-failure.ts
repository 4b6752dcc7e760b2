import { InputError } from "../base/errors.ts";
import { eventsOf } from "../schema/trace.ts";
import { allOf } from "../subjects/command/output.ts";
import { indent } from "../terminal/text.ts";
import { apis } from "../wire/formats.ts";
import type { Run } from "./run-once.ts";

const SHOWN_LINES = 15;
const SHOWN_LENGTH = 2000;

export function howItEnded({ end, at, target }: Run): string {
  if (end === "overrun") return "was stopped at the limit of requests";
  if (typeof end === "string") return `was stopped after ${Math.round(at / 1000)} s`;
  return target.describeEnd(end);
}

/** A reason not to go on, with the end of what the command printed. */
export function controlFailure(message: string, run: Run): InputError {
  const { redactor } = run.target;
  const lines = redactor.redactAll(allOf(run)).trim().split("\n");
  const tail = lines.slice(-SHOWN_LINES).join("\n").slice(-SHOWN_LENGTH);
  return new InputError(
    `${redactor.redactAll(message)}\n${tail ? `It printed:\n${indent(tail)}` : "It printed nothing."}`,
  );
}

/** Why the provider turned down a request of the run, if it did. */
function refusalIn(run: Run): string | undefined {
  const refused = eventsOf(run, "request").find(({ disposition }) => disposition === "refused");
  const note = refused?.note ?? run.otherRefusals[0];
  if (!note?.startsWith("Invalid URL")) {
    return note && `The gateway refused a request, as the provider would: ${note}`;
  }
  return `The gateway answered: ${note}. It serves ${apis.map(({ endpoint }) => endpoint).join(", ")} and /v1/models. For a client that adds /v1 by itself, pass {origin}. For one that does not, pass {base_url}, as in: -- env ANTHROPIC_BASE_URL={base_url} node agent.js`;
}

export function neverCalled(run: Run): InputError {
  const refusal = refusalIn(run);
  if (refusal)
    return controlFailure(`The ${run.target.noun} made no valid request. ${refusal}`, run);
  const [lookUp] = run.untraced;
  const what = lookUp
    ? `The ${run.target.noun} sent ${lookUp}, but never called the model, and ${howItEnded(run)}. If it looks for its model in the list, name that with --model.`
    : `The ${run.target.noun} never called the gateway, and ${howItEnded(run)}. ${run.target.whatToCheck}`;
  const slow = run.end === "startup" ? "\nIf it is slow to start, raise --startup." : "";
  return controlFailure(what + slow, run);
}

export function failedWhenHealthy(run: Run): InputError {
  const cure =
    typeof run.end === "string"
      ? "It must do one task and exit. If it needs longer, raise --deadline. If it waits for a reply of some form, give one with --reply."
      : "If it needs a reply of some form, give one with --reply.";
  const quietly = typeof run.end !== "string" && run.end.code === 0 ? " but no answer" : "";
  return controlFailure(
    `With a healthy provider the ${run.target.noun} ${howItEnded(run)}${quietly}, so no fault can be judged. ${refusalIn(run) ?? cure}`,
    run,
  );
}
