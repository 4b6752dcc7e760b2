import { type Command } from "commander";
import { InputError } from "../../harness/base/errors.ts";
import { measureLive, type LiveOptions } from "../../harness/live/measure-live.ts";
import { DEFAULT_KEY_VARIABLE } from "../../harness/providers/proxy/key-variable.ts";
import { routeTo } from "../../harness/providers/proxy/route.ts";
import { parseUpstream, takeKey, Upstream } from "../../harness/providers/proxy/upstream.ts";
import { callStyleOf } from "../../harness/schema/mode.ts";
import { apis } from "../../harness/wire/formats.ts";
import { LIVE_OUT } from "../commands/measure-live.ts";
import { reportLive } from "../output/live-summary.ts";
import { createProgress } from "../output/progress.ts";

export interface LiveFlags extends Omit<LiveOptions, "model" | "temperature"> {
  upstream?: string;
  model?: string;
  temperature: number | "none";
  keyEnv?: string;
  maxRequests: number;
  strict: boolean;
}

/** The default variable holds OpenAI's key, which another provider must not get by an oversight. */
function requireOwnKey({ api = [], mode = [] }: LiveFlags): void {
  const asked = [...api, ...mode.map((each) => callStyleOf(each).api)];
  const other = apis.find(({ id, keyHeaders }) => keyHeaders && asked.includes(id));
  if (!other) return;
  throw new InputError(
    `The key in ${DEFAULT_KEY_VARIABLE} is not sent to ${other.title} unless you say so. Add --key-env, with the name of the variable that holds this provider's key.`,
  );
}

export async function runLive(address: string, flags: LiveFlags, measure: Command): Promise<void> {
  const url = parseUpstream(address);
  const model = flags.model?.trim();
  if (!model) throw new InputError("--upstream needs --model, the name of the provider's model.");
  const key = takeKey(flags.keyEnv);
  if (key && flags.keyEnv === undefined) requireOwnKey(flags);
  const route = routeTo(url);
  const upstream = new Upstream(url, key, flags.maxRequests, route);
  const out = measure.getOptionValueSource("out") === "default" ? LIVE_OUT : flags.out;

  const progress = createProgress();
  const variable = flags.keyEnv ?? DEFAULT_KEY_VARIABLE;
  const sent = url.protocol === "http:" ? ", sent unencrypted" : "";
  const keyed = key ? `the key in ${variable}${sent}` : `no key, as ${variable} is not set`;
  progress.notify(`Live run of ${model} at ${url.origin}, with ${keyed}.`);
  if (route) {
    progress.notify(`It uses the proxy in ${route.variable}, unless NO_PROXY names the provider.`);
  }
  const temperature = flags.temperature === "none" ? null : flags.temperature;
  const options = { ...flags, model, temperature, out };
  const results = await measureLive(upstream, options, progress).finally(() => progress.stop());
  reportLive(results, out, flags.strict);
}
