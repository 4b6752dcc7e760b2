import { environmentFor } from "../subjects/command/environment.ts";

/** These are for reading a command's output, and would change a test runner's own. */
const ABOUT_OUTPUT = ["NO_COLOR", "PYTHONUNBUFFERED"];

/**
 * The changes to this process's environment that point each provider's client at the gateway, as
 * `probe` makes them. Null removes a variable. No value of the user's keys is among them.
 */
export function clientEnvironment(origin: string): Record<string, string | null> {
  const [env, always] = [environmentFor(origin), environmentFor(origin, {}, [])];
  const names = Object.keys({ ...process.env, ...env }).filter(
    (name) => (name in always || env[name] !== process.env[name]) && !ABOUT_OUTPUT.includes(name),
  );
  return Object.fromEntries(names.map((name) => [name, env[name] ?? null]));
}
