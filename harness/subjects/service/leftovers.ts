import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Provider } from "../../gateway/provider.ts";
import { ScriptedResponder } from "../../providers/scripted.ts";
import type { Scenario } from "../../scenarios/scenario.ts";

/** How long a run that was given up gets to finish, once the provider is healthy again. */
const FINISH_MS = 10_000;

/** The scenario's answer at once, with no fault and no call of a tool. */
export function onlyAnswer(scenario: Scenario): Scenario {
  const answer = scenario.script.at(-1)?.answer ?? "Done.";
  return { ...scenario, faults: [], script: [{ answer, forever: false }] };
}

/**
 * A command is killed when its trial ends, but a service goes on. Its late retries must not use up
 * the next trial's fault, or count as that trial's attempts.
 */
export class Leftovers {
  readonly #ids: string[] = [];
  readonly #pending = new Set<Promise<unknown>>();
  /** The service passes a run's id on to the model, so its requests can be told apart. */
  #marked = false;

  /** Digits only, since the probe ignores those when it compares requests. */
  newId(): string {
    const id = String(randomInt(1e11, 1e12));
    this.#ids.push(id);
    return id;
  }

  follow<T>(reply: Promise<T>): Promise<T> {
    this.#pending.add(reply);
    return reply.finally(() => this.#pending.delete(reply));
  }

  /** Lets earlier runs finish. False if one goes on, and its requests could not be recognised. */
  async clear(): Promise<boolean> {
    const late = sleep(this.#marked ? 0 : FINISH_MS, undefined, { ref: false });
    await Promise.race([Promise.all(this.#pending), late]);
    return this.#marked || this.#pending.size === 0;
  }

  /** The provider of the run with this id. An earlier run's request is answered, and not traced. */
  keptFrom(provider: Provider, id: string): Provider {
    return (scenario) => {
      const responder = provider(scenario);
      const other = new ScriptedResponder(onlyAnswer(scenario));
      return {
        ...responder,
        respond: (attempt) => {
          const { text } = attempt.request;
          const isOwn = text.includes(id);
          this.#marked ||= isOwn;
          if (isOwn || !this.#ids.some((each) => text.includes(each))) responder.respond(attempt);
          else attempt.answerUntraced(other.answerTo(attempt.request).wire);
        },
      };
    };
  }
}
