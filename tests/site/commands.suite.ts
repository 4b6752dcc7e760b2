import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadResults } from "../../harness/results/load.ts";
import { publish } from "../../harness/site/out-folder.ts";
import { serveSite } from "../../harness/site/serve-site.ts";
import { bin } from "../support/cli.ts";
import { inProcess } from "../support/in-process.ts";
import { atRoot, BASE, filesIn, folder, read, results, underBase } from "./fixture.ts";

const STACK_FRAME = /^\s+at /m;

function copyOfResults(name: string): string {
  fs.cpSync(results, join(folder, name), { recursive: true });
  return join(folder, name);
}

function folderWith(name: string, files: string[]): string {
  fs.mkdirSync(join(folder, name));
  for (const file of files) fs.writeFileSync(join(folder, name, file), name);
  return join(folder, name);
}

/** Runs a build into the earlier site, and shows that it left that site as it was. */
async function failedBuild(...args: string[]) {
  const state = () => [filesIn(atRoot, ""), fs.statSync(join(atRoot, "index.html")).mtimeMs];
  const before = state();
  const run = await inProcess(["build", ...args], { cwd: folder });
  expect(run.stderr).not.toMatch(STACK_FRAME);
  expect(state()).toEqual(before);
  return run;
}

describe("build", () => {
  test("writes nothing else to the working folder", () => {
    const own = fs.readdirSync(folder).filter((name) => !name.startsWith("content-"));
    expect(own.toSorted()).toEqual(["based", "dist", "results"]);
  });

  test("with no results, says what to run", async () => {
    const { exitCode, stderr } = await failedBuild("--results", "nowhere");
    expect(exitCode).toBe(2);
    expect(stderr).toContain("npm run measure");
  });

  test("fails on a false claim, naming the page", async () => {
    const changed = copyOfResults("retrying");
    const measured = loadResults(changed);
    for (const trial of measured.trials) if (trial.adapter === "vanilla") trial.attempts += 1;
    fs.writeFileSync(join(changed, "results.json"), JSON.stringify(measured));
    const { exitCode, stderr } = await failedBuild("--results", changed);
    expect(exitCode).toBe(1);
    expect(stderr).toMatch(
      /content\/adapters\/vanilla\.mdx:\d+: Finding "One failed request ends the run"/,
    );
  });

  test("with --strict, fails on a failure that no page explains", async () => {
    const { exitCode, stderr } = await failedBuild("--strict");
    expect(exitCode).toBe(1);
    expect(stderr).toContain("content/adapters/echo.mdx: no Finding covers");
  });

  test("names a damaged trace, and leaves the earlier site whole", async () => {
    const damaged = copyOfResults("damaged");
    const trace = loadResults(damaged).trials[0]?.trace ?? "";
    fs.writeFileSync(join(damaged, trace), "{");
    const { exitCode, stderr } = await failedBuild("--results", damaged);
    expect(exitCode).toBe(2);
    expect(stderr).toContain(trace);
  });

  test.each([
    ["--base", "/a/../b"],
    ["--site", "example.org"],
    ["--site", "https://example.org/path"],
    ["--repository", "javascript:alert(1)"],
    ["--adapter", "vanilla"],
  ])("refuses %s %s", async (flag, value) => {
    const { exitCode, stderr } = await failedBuild(flag, value);
    expect(exitCode).toBe(2);
    expect(stderr).toContain(flag);
  });

  test("refuses a folder that is not an earlier build", async () => {
    const own = folderWith("papers", ["index.html"]);
    const { exitCode, stderr } = await inProcess(["build", "--out", own], { cwd: folder });
    expect(exitCode).toBe(2);
    expect(stderr).toContain("not an earlier build");
    expect(fs.readdirSync(own)).toEqual(["index.html"]);
  });

  test("replaces an earlier build, and keeps what the user put beside it", async () => {
    const out = join(folder, "published");
    await publish(folderWith("first", ["index.html", "gone.html"]), out, "/");
    fs.writeFileSync(join(out, "CNAME"), "");
    const [second, third] = ["second", "third"].map((name) =>
      folderWith(name, ["index.html", name]),
    );
    await Promise.all([second, third].map((built = "") => publish(built, out, "/")));
    const winner = read("index.html", out);
    expect(fs.readdirSync(out).toSorted()).toEqual([
      ".wirebench-site",
      "CNAME",
      "index.html",
      winner,
    ]);
  });
});

describe("serve", () => {
  test("prints a loopback address, and serves pages, traces and the 404 page under the base", async () => {
    const server = execa(process.execPath, [bin, "serve", "--dir", underBase, "--port", "0"], {
      reject: false,
    });
    onTestFinished(() => void server.kill());
    const url = String((await once(server.stdout, "data"))[0]).trim();
    expect(url).toMatch(new RegExp(`^http://127\\.0\\.0\\.1:\\d+${BASE}$`));
    expect((await fetch(new URL("/", url))).url).toBe(url);
    const missing = await fetch(`${url}no-such-page/`);
    expect([missing.status, await missing.text()]).toEqual([404, read("404.html", underBase)]);
    const trace = loadResults(results).trials[0]?.trace ?? "";
    const packed = await (await fetch(`${url}data/${trace}.gz`)).arrayBuffer();
    expect(gunzipSync(packed).toString()).toBe(read(trace, results));
  });

  test("takes a free port when the default is in use", async () => {
    const servers = [await serveSite(atRoot), await serveSite(atRoot)];
    for (const { server } of servers) server.close();
    expect(new Set(servers.map(({ url }) => url)).size).toBe(2);
  });

  test("refuses a given port that is in use, and a folder with no site", async () => {
    const holder = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void holder.close());
    await once(holder, "listening");
    const address = holder.address();
    const port = typeof address === "object" ? address?.port : undefined;
    await expect(serveSite(atRoot, port)).rejects.toThrow(`Port ${port} is in use`);
    await expect(serveSite(results)).rejects.toThrow("npm run build");
  });
});
