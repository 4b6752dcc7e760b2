import type { WireRequest } from "../format.ts";

/** Whether a request asks for API version 2026-10-21 or later, which has no sampling settings. */
export function isNewVersion({ headers }: WireRequest): boolean {
  const version = String(headers["anthropic-version"]);
  return /^\d{4}-\d\d-\d\d$/.test(version) && version >= "2026-10-21";
}

export const hasBeta = ({ headers }: WireRequest, name: string) =>
  String(headers["anthropic-beta"]).includes(name);

/** 4.5 for claude-haiku-4-5-20251001. Undefined for a name of another form. */
export function generationOf(model: string): number | undefined {
  const [, major, minor = "0"] = /^claude-(?:[a-z]+-)?(\d)(?:[-.](\d))?(?!\d)/.exec(model) ?? [];
  return major === undefined ? undefined : Number(`${major}.${minor}`);
}
