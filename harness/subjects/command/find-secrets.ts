/** A name that may hold a secret. It counts only if the value looks like one too. */
const MAYBE_SECRET = /key|token|secret|passw|credential|webhook|_dsn$|^OPENAI_(ORG|PROJECT)/i;
/** A name that holds a secret, even if the value is an ordinary word or a number. */
const SURELY_SECRET =
  /(passw(or)?d([_.-]?\d+|[_.-](?!(file|path|stdin)$)[\w.-]+)?|passphrase|secret|token|(api|access|secret|private|master|license)[_-]?key|(^|[_.-])(pass|pin|auth|sig|signature|credentials?)|[_.-]pwd?|authorization|cookie)$/i;
const SWITCH = /^(true|false|none|null|auto|\{\w+\})$/i;
const SHORTEST_SECRET = 4;

/** As in NAME=value, --name=value, ?name=value, "name": "value" and Name: value. */
const PAIR = /(?<![\w.-])([\w.-]+)["']?(?:=|:\s*)(?=(?:"([^"]*)"|'([^']*)'|([^\s"';&,}]+)))/g;
const FLAG = /(?<!\S)(--[\w-]+|-u)\s+(?=(?:"([^"]*)"|'([^']*)'|([^\s-]\S*)))/g;

const COOKIES = /(?<=\bcookie:)[^\n"']+/gi;

/** Secrets that are known by their place, in any text. */
export const PLACED_SECRET =
  /(?<=(?:\b|\\[nt])Bearer |authorization\W{1,8}(?:Basic|Token|Api-?Key|Key|Bot) )[\w.~+/|:-]{5,}[\w.~+/-]=*|(?<=:\/\/)[\w-]{16,200}(?=:?@)|(?<=:\/\/[^\s:/@"'\\]{0,100}:)[^\s/"'\\<]{1,200}(?=@)/gi;

/** A short word or a number is ordinary text too, and replacing it would garble requests. */
export const isDistinctive = (value: string) =>
  value.length >= 8 && !/^([a-z_]{1,15}|[\d.]+)$/.test(value);

function secretsAt(name: string, value: string): string[] {
  if (/^(-u|--user)$/.test(name)) return /:(.+)/s.exec(value)?.slice(1) ?? [];
  if (/^(Bearer|Basic|Token|Api-?Key)$/i.test(value)) return [];
  const sure = SURELY_SECRET.test(name) || name === "Pwd";
  return sure || (MAYBE_SECRET.test(name) && isDistinctive(value)) ? [value] : [];
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The secrets in a setting: its value if its name says so, and any that the value spells out. */
export function secretsIn(name: string, value: string): string[] {
  const inner = [PAIR, FLAG].flatMap((pattern) =>
    [...value.matchAll(pattern)].flatMap(([, key = "", double, single, bare]) =>
      secretsAt(key, double ?? single ?? bare ?? ""),
    ),
  );
  const cookies = (value.match(COOKIES) ?? [])
    .flatMap((header) => header.match(/(?<==)[^\s;]+/g) ?? [])
    .filter(isDistinctive);
  return [...secretsAt(name, value), ...inner, ...cookies, ...(value.match(PLACED_SECRET) ?? [])]
    .flatMap((secret) => [secret, decoded(secret)])
    .filter((secret) => secret.length >= SHORTEST_SECRET && !SWITCH.test(secret));
}
