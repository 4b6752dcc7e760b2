import { SHARED_MODEL } from "../base/shared-model.ts";
import { launchFor } from "../subjects/command/launch.ts";

/**
 * The changes to this process's environment that point each provider's client at the gateway, as
 * `probe` makes them. Null removes a variable. No value of the user's keys is among them.
 */
export function clientEnvironment(origin: string): Record<string, string | null> {
  const { env } = launchFor({ command: [], model: SHARED_MODEL }, { timeout: 0 }, origin);
  const changed = Object.keys({ ...process.env, ...env }).filter(
    (name) => env[name] !== process.env[name],
  );
  return Object.fromEntries(changed.map((name) => [name, env[name] ?? null]));
}
