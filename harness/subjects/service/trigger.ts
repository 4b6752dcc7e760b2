import { validateHeaderName, validateHeaderValue } from "node:http";
import { InputError } from "../../base/errors.ts";
import { tryParseJson } from "../../base/json.ts";
import { limits } from "../../base/limits.ts";
import { readText } from "../../files/read-text.ts";

// No message here quotes a value, since any of them may be a secret.

export interface TriggerFlags {
  trigger: string;
  method?: string;
  header?: string[];
  body?: string;
}

/** The request that makes a service run its agent once. */
export interface Trigger {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string;
}

const FORM = "application/x-www-form-urlencoded";

const fromFile = (value: string) =>
  value.startsWith("@") ? readText(value.slice(1), limits.scenarioBytes).trim() : value;

function readHeader(line: string, index: number): [string, string] {
  const [, name = "", value = ""] = /^([^:]*):(.*)$/s.exec(line) ?? [];
  try {
    validateHeaderName(name.trim());
    validateHeaderValue("value", value.trim());
  } catch {
    throw new InputError(
      `--header: header number ${index + 1} is not valid. Write it on one line, in ASCII, as in 'Authorization: Bearer TOKEN'.`,
    );
  }
  return [name.trim().toLowerCase(), value.trim()];
}

/** The type of a body that the user gave none for. */
function typeOf(body: string): string {
  if (tryParseJson(body.replaceAll("{id}", "1")) !== undefined) return "application/json";
  if (/^\s*[{[]\s*["'{]/.test(body)) {
    throw new InputError(
      `--body is not valid JSON. Write it as in '{"question": "{task}"}', or give its Content-Type with --header.`,
    );
  }
  return /^[\w.[\]-]+=/.test(body) ? FORM : "text/plain; charset=utf-8";
}

export function readTrigger({ trigger: url, ...flags }: TriggerFlags): Trigger {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new InputError("--trigger is not a URL. Write it as in http://127.0.0.1:8000/ask.");
  }
  const body = flags.body === undefined ? undefined : fromFile(flags.body);
  const method = flags.method?.toUpperCase() ?? (body === undefined ? "GET" : "POST");
  if (!["GET", "POST", "PUT", "PATCH"].includes(method)) {
    throw new InputError("--method must be GET, POST, PUT or PATCH.");
  }
  const lines = (flags.header ?? []).flatMap((each) =>
    each.startsWith("@") ? fromFile(each).split(/\n\s*/) : each,
  );
  const headers = Object.fromEntries(lines.map(readHeader));
  if (body !== undefined) headers["content-type"] ??= typeOf(body);
  return { method, url, headers, body };
}

export const isForm = ({ headers }: Trigger) => headers["content-type"]?.startsWith(FORM) ?? false;

export const mentions = ({ url, headers, body = "" }: Trigger, word: RegExp) =>
  [url, body, ...Object.values(headers)].some((text) => word.test(text));

/** With its placeholders filled in. Their values need no escape in JSON. Other braces stay. */
export function fillTrigger(trigger: Trigger, values: Map<string, string>): Trigger {
  const fill = (text: string, encoded = false) =>
    text.replace(/\{\w+\}/g, (word) => {
      const value = values.get(word);
      return value === undefined ? word : encoded ? encodeURIComponent(value) : value;
    });
  const { method, url, headers, body } = trigger;
  return {
    method,
    url: fill(url, true),
    headers: Object.fromEntries(Object.entries(headers).map(([name, text]) => [name, fill(text)])),
    body: body && fill(body, isForm(trigger)),
  };
}
