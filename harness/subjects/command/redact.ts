import { homedir } from "node:os";
import { dirname, isAbsolute } from "node:path";
import { createScrubber } from "../../base/scrub.ts";
import { isAddressName, readDotEnvs } from "./environment.ts";
import { isDistinctive, PLACED_SECRET, secretsIn } from "./find-secrets.ts";

const SECRET = "<secret>";
const KEY_SHAPE = /(?:(?<![\w-])|(?<=\\[nt]))(sk-[\w-]{16,}|AIza[\w-]{30,}|gh[opsu]_\w{30,})/g;

/** The settings in a command, written as `--name value`, `--name=value` or `NAME=value`. */
function settingsIn(command: string[]): [string, string][] {
  return command.map((word, index) => {
    const [, name, value] = /^([\w-]+)=(.*)$/s.exec(word) ?? [];
    if (name !== undefined && value !== undefined) return [name, value];
    const before = command[index - 1] ?? "";
    return [/^--?[\w-]+$/.test(before) && !word.startsWith("--") ? before : "", word];
  });
}

/** As it is, inside JSON (once or twice, as in a call's arguments), and inside an address. */
function formsOf(secret: string): string[] {
  const inJson = (text: string) => JSON.stringify(text).slice(1, -1);
  const inAscii = inJson(secret).replace(
    /[^ -~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const inAddress = encodeURIComponent(Buffer.from(secret).toString());
  return [secret, inJson(secret), inJson(inJson(secret)), inAscii, inAddress];
}

const longestFirst = (a: string, b: string) => b.length - a.length;

/** A long word goes wherever it stands. A short one is part of many others, so it must stand alone. */
function wordPattern(word: string): string {
  const literal = word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return word.length >= 8 ? literal : `(?:(?<![a-zA-Z\\d])|(?<=\\\\[nt]))${literal}(?![a-zA-Z\\d])`;
}

/** Takes secrets, the real provider's address and this machine's folders out of text. */
export class Redactor {
  readonly #secrets = new Map<string, string>();
  /** Secrets that are ordinary text too, such as the password "postgres". */
  readonly #words = new Set<string>();
  readonly #scrubPaths: (text: string) => string;

  constructor(command: string[], env: NodeJS.ProcessEnv = process.env) {
    const settings = [env, ...readDotEnvs()].flatMap((each) => Object.entries(each));
    for (const [name, value = ""] of [...settings, ...settingsIn(command)]) {
      if (/^\{\w+\}$/.test(value)) continue;
      if (isAddressName(name)) this.#hideAddress(value);
      this.findIn(value, name);
    }
    const folders = command.filter((word) => isAbsolute(word)).map((path) => dirname(path));
    this.#scrubPaths = createScrubber([
      [process.cwd(), "<cwd>"],
      [homedir(), "<home>"],
      ...folders.map((folder): [string, string] => [folder, "<folder>"]),
    ]);
  }

  /** Hides the secrets in some text that the user gave, or in the value of a named setting. */
  findIn(text: string, name = ""): void {
    for (const secret of secretsIn(name, text)) {
      if (isDistinctive(secret)) this.hide(secret);
      else for (const form of formsOf(secret)) this.#words.add(form);
    }
  }

  hide(secret: string, alias = SECRET): void {
    if (!isDistinctive(secret)) return;
    for (const form of formsOf(secret)) this.#secrets.set(form, alias);
  }

  #hideAddress(address: string): void {
    this.hide(address.replace(/\/+$/, ""), "<provider>");
    if (!URL.canParse(address)) return;
    const { host } = new URL(address);
    // Loopback names nobody, and is where the gateway is too.
    if (!/^(127\.|localhost)/.test(host)) this.hide(host, "<provider>");
  }

  /** For text that the gateway or the judge has yet to read. It leaves ordinary words alone. */
  redact(text: string): string {
    const hidden = [...this.#secrets]
      .sort(([a], [b]) => longestFirst(a, b))
      .reduce((rest, [from, to]) => rest.replaceAll(from, to), text);
    return this.#scrubPaths(hidden.replace(KEY_SHAPE, SECRET));
  }

  /** For text that is about to be shown or stored. */
  redactAll(text: string): string {
    const hidden = this.redact(text).replace(PLACED_SECRET, SECRET);
    const words = [...this.#words].sort(longestFirst).map(wordPattern);
    // The first branch keeps a password such as "secret" out of the marks themselves.
    return hidden.replace(new RegExp([SECRET, ...words].join("|"), "g"), SECRET);
  }
}
