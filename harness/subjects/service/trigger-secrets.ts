import { unescape } from "node:querystring";
import { tryParseJson } from "../../base/json.ts";
import { Redactor } from "../command/redact.ts";
import { isForm, type Trigger } from "./trigger.ts";

/** Any other header may be a credential, whatever its name. */
const PLAIN_HEADER = /^(accept(-\w+)?|content-type|user-agent|host|origin|cache-control)$/;
/** As a webhook's address holds one. */
const TOKEN_IN_PATH = /(?<=\/)(?=[^/]*\d)[\w-]{20,}/g;

type Setting = [name: string, value: string];

/** Each text or number in JSON, once under the name of each field that it is inside. */
function settingsIn(value: unknown, names: string[] = []): Setting[] {
  if (typeof value === "object" && value !== null) {
    return Object.entries(value).flatMap(([name, each]) => settingsIn(each, [...names, name]));
  }
  const isText = typeof value === "string" || typeof value === "number";
  return isText ? names.map((name) => [name, String(value)]) : [];
}

function secretsOfHeader([name, value]: Setting): string[] {
  if (PLAIN_HEADER.test(name)) return [];
  if (name === "cookie") return value.split(";").map((pair) => pair.replace(/^[^=]*=/, ""));
  const [, scheme, token = value] = /^(\w+) +(\S+)$/.exec(value) ?? [];
  const login = scheme?.toLowerCase() === "basic" ? Buffer.from(token, "base64").toString() : "";
  return [token, login.replace(/^[^:]*:/, "")];
}

/** A redactor that also knows the secrets of a trigger, which a service may echo or pass on. */
export function redactorFor(trigger: Trigger): Redactor {
  const { headers, body = "" } = trigger;
  const { username, password, pathname, searchParams } = new URL(trigger.url);
  const redactor = new Redactor([]);
  const login = (username || password) && unescape(`${username}:${password}`);
  const secrets = [
    ...Object.entries(headers).flatMap(secretsOfHeader),
    ...[password || username, Buffer.from(login).toString("base64")],
    ...(pathname.match(TOKEN_IN_PATH) ?? []),
  ];
  for (const secret of secrets) redactor.findIn(secret, "secret");

  const fields = isForm(trigger) ? [...new URLSearchParams(body)] : settingsIn(tryParseJson(body));
  redactor.findIn(body);
  for (const [name, value] of [...fields, ...searchParams]) redactor.findIn(value, name);
  // Some hosts call the key in an address "code".
  redactor.findIn(searchParams.get("code") ?? "", "secret");
  return redactor;
}
