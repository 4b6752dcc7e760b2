import { InputError } from "../base/errors.ts";
import { runTrial } from "../engine/run-trial.ts";
import { startAtFixedAddress } from "../gateway/fixed-address.ts";
import { Session } from "../gateway/session.ts";
import { turnAwaySites } from "../gateway/web-pages.ts";
import { scriptedProvider } from "../providers/scripted.ts";
import { TASK } from "../subjects/command/launch.ts";
import type { Observed } from "../subjects/command/subject.ts";
import { Leftovers, onlyAnswer } from "../subjects/service/leftovers.ts";
import { isListening, sendTrigger } from "../subjects/service/send-trigger.ts";
import { describeEnd, serviceSubject } from "../subjects/service/subject.ts";
import { redactorFor } from "../subjects/service/trigger-secrets.ts";
import { fillTrigger, mentions, type Trigger } from "../subjects/service/trigger.ts";
import { tests, withoutRules } from "./rules.ts";
import type { Target, TargetTrial } from "./target.ts";

/** A service should not tell the public why it failed. */
const ERROR_FACTS = ["callerText", "errorLength"];

const NO_ANSWER =
  "With a healthy provider, the service's reply does not hold the model's answer, so an empty or wrong reply could not be told from a right one. Trigger a route that waits for the agent and returns its answer. If the service parses that answer, give one with --reply.";
const STILL_BUSY =
  "The service is still working on an earlier scenario, and its requests cannot be told from this one's. Put {task} in the trigger, where the service passes it on to the model.";

const whatToCheck = (origin: string) => `Check that:
  - the service was started with OPENAI_BASE_URL=${origin}/v1, or with ANTHROPIC_BASE_URL or
    GOOGLE_GEMINI_BASE_URL set to ${origin}
  - the trigger has the route, the headers and the body that make it call the model`;

interface ServiceSettings {
  host?: string;
  port: number;
  model: string;
}

/** A service that is already running, and calls the gateway at a fixed address. */
export async function serviceTarget(
  trigger: Trigger,
  { host, port, model }: ServiceSettings,
): Promise<Target> {
  const redactor = redactorFor(trigger);
  const { origin, pathname } = new URL(trigger.url);
  const gateway = await startAtFixedAddress(
    { host, port, intercept: turnAwaySites },
    "The probe serves the gateway itself, so stop any other one, or give the service and --port another port.",
  );
  const leftovers = new Leftovers();
  const closing = new AbortController();
  let state: "unseen" | "up" | "down" = "unseen";

  /** Why the service cannot be given a trial now, if so. A supervisor gets time to restart it. */
  async function whyNotReady(seconds: number): Promise<string | undefined> {
    const listening = await isListening(trigger, state === "down" ? 0 : seconds);
    if (!listening && state === "unseen") {
      throw new InputError(
        `Nothing is listening at ${origin}. Start the service first, with OPENAI_BASE_URL=${gateway.origin}/v1. If it is slow to start, raise --startup.`,
      );
    }
    state = listening ? "up" : "down";
    if (!listening) return "The service is down since an earlier scenario. Start it again.";
    return (await leftovers.clear()) ? undefined : STILL_BUSY;
  }

  async function run({ key, scenario, provider, startSeconds, onEvent }: TargetTrial) {
    const serveHealthy = () =>
      gateway.attach(new Session(onlyAnswer(scenario), scriptedProvider, { standalone: true }));
    serveHealthy();
    const unready = await whyNotReady(startSeconds);
    const id = leftovers.newId();
    const values = new Map([
      ["{task}", `${TASK} (${id})`],
      ["{id}", id],
      ["{model}", model],
      ["{timeout}", String(scenario.timeout)],
      ["{timeout_ms}", String(scenario.timeout * 1000)],
    ]);
    let observed: Observed = { stdout: "", stderr: "", end: "startup" };
    const subject = serviceSubject({
      ...{ key, startSeconds, redactor, unready },
      send: () => leftovers.follow(sendTrigger(fillTrigger(trigger, values), closing.signal)),
      isListening: () => isListening(trigger),
      onEnd: (seen) => (observed = seen),
    });
    const own = leftovers.keptFrom(provider, id);
    const trial = await runTrial(scenario, subject, own, { gateway, onEvent });
    serveHealthy();
    return { ...trial, ...observed };
  }

  return {
    noun: "service",
    // The query, the headers and the body are left out, since any of them can hold a secret.
    label: redactor.redactAll(`${trigger.method} ${origin}${pathname}`),
    ...{ redactor, describeEnd, run },
    takesTimeout: mentions(trigger, /\{timeout(_ms)?\}/),
    whatToCheck: whatToCheck(gateway.origin),
    howToFail: "Reply with a status of 400 or above",
    ifNoAnswer: NO_ANSWER,
    adapt: (scenario) =>
      scenario.origin.userDefined
        ? scenario
        : withoutRules(scenario, (rule) => tests(rule, ERROR_FACTS)),
    close() {
      closing.abort();
      return gateway.close();
    },
  };
}
