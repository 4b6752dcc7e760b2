import { devNull } from "node:os";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { remember } from "../../harness/base/remember.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { BOT, type GitHub } from "./github.ts";

/** A folder's entries by name, each as git writes it: `MODE TYPE ID`. */
export type Entries = Map<string, string>;

const records = (output: string) => output.split("\0").filter(Boolean);

/**
 * An empty bare repository, removed when the process ends. Commits are put together in it from
 * objects, so nothing is ever checked out, and no hook, filter or setting of the machine applies.
 */
export class ScratchRepository {
  readonly #folder = scratchFolder();
  readonly #remote: string;
  readonly #env: Record<string, string>;

  private constructor({ url, token }: GitHub) {
    this.#remote = `${url}.git`;
    this.#env = {
      GIT_DIR: this.#folder,
      GIT_INDEX_FILE: join(this.#folder, "index"),
      GIT_CONFIG_GLOBAL: devNull,
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_TERMINAL_PROMPT: "0",
      // The token stays out of arguments, which errors quote, and off the disk.
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: `http.${this.#remote}.extraHeader`,
      GIT_CONFIG_VALUE_0: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
      GIT_AUTHOR_NAME: BOT.name,
      GIT_AUTHOR_EMAIL: BOT.email,
      GIT_COMMITTER_NAME: BOT.name,
      GIT_COMMITTER_EMAIL: BOT.email,
    };
  }

  static async create(github: GitHub): Promise<ScratchRepository> {
    const repository = new ScratchRepository(github);
    await repository.git(["init", "--quiet", "--bare"]);
    return repository;
  }

  async git(args: string[], { input = "", cwd = this.#folder } = {}): Promise<string> {
    return (await execa("git", ["-c", "gc.auto=0", ...args], { env: this.#env, input, cwd }))
      .stdout;
  }

  async #tip(branch: string): Promise<string | undefined> {
    const ref = `refs/heads/${branch}`;
    const lines = (await this.git(["ls-remote", this.#remote, ref])).split("\n");
    return lines.find((line) => line.endsWith(`\t${ref}`))?.split("\t")[0];
  }

  /** Fetches a branch's newest commit, if there is such a branch. */
  async fetch(branch: string): Promise<string | undefined> {
    return (await this.#tip(branch)) && this.fetchCommit(`refs/heads/${branch}`);
  }

  async fetchCommit(name: string): Promise<string> {
    const refspec = `+${name}:refs/fetched`;
    await this.git(["fetch", "--quiet", "--no-tags", "--depth=1", this.#remote, refspec]);
    return this.git(["rev-parse", "refs/fetched"]);
  }

  /** Moves a branch, unless someone has moved it from `expected`. Says whether it did. */
  async push(branch: string, commit: string, expected: string | undefined): Promise<boolean> {
    const ref = `refs/heads/${branch}`;
    const lease = `--force-with-lease=${ref}:${expected ?? ""}`;
    try {
      await this.git(["push", "--quiet", lease, this.#remote, `${commit}:${ref}`]);
      return true;
    } catch (error) {
      const tip = await this.#tip(branch);
      if (tip === expected) throw error;
      return tip === commit;
    }
  }

  async entries(tree: string): Promise<Entries> {
    const lines = records(await this.git(["ls-tree", "-z", tree]));
    const split = (line: string, at: number) => [line.slice(at + 1), line.slice(0, at)] as const;
    return new Map(lines.map((line) => split(line, line.indexOf("\t"))));
  }

  /** The size of all the files in a tree. */
  async bytes(tree: string): Promise<number> {
    const lines = records(await this.git(["ls-tree", "-z", "-r", "--long", tree]));
    return lines.reduce((sum, line) => sum + (Number(line.split(/\s+/)[3]) || 0), 0);
  }

  /** The same content gives the same object, and a publish asks for most of them twice. */
  readonly #write = remember((command: string, input: string) =>
    this.git(command.split(" "), { input }),
  );

  writeBlob(input: string): Promise<string> {
    return this.#write("hash-object -w --stdin", input);
  }

  writeTree(entries: Entries): Promise<string> {
    const input = [...entries].map(([name, entry]) => `${entry}\t${name}\0`).join("");
    return this.#write("mktree -z", input);
  }

  /** A tree of these files of a folder, laid over the commit `onto`. */
  async writeFiles(folder: string, paths: string[], onto = "--empty"): Promise<string> {
    await this.git(["read-tree", onto]);
    const input = paths.map((path) => `${path}\0`).join("");
    const add = ["update-index", "--add", "--chmod=-x", "-z", "--stdin"];
    await this.git(["--work-tree=.", ...add], { input, cwd: resolve(folder) });
    return this.git(["write-tree"]);
  }

  commit(tree: string, message: string, parent?: string): Promise<string> {
    return this.git(["commit-tree", tree, ...(parent ? ["-p", parent] : [])], { input: message });
  }
}
