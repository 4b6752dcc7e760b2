import { randomBytes } from "node:crypto";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { folderBytes } from "../../harness/files/folder.ts";
import type { Results } from "../../harness/schema/results.ts";
import { noteRemovals } from "../../scripts/flow/comment.ts";
import { deploy } from "../../scripts/flow/deploy.ts";
import { GitHub } from "../../scripts/flow/github.ts";
import { updatePages } from "../../scripts/flow/pages-branch.ts";
import { goLive } from "../../scripts/flow/pages-build.ts";
import { siteAddress } from "../../scripts/flow/pages-settings.ts";
import { publishPreview } from "../../scripts/flow/preview.ts";
import { ScratchRepository } from "../../scripts/flow/scratch-repository.ts";
import { sweep } from "../../scripts/flow/sweep.ts";
import { folderWith } from "../support/files.ts";
import { BOT, TOKEN, type Pull } from "./mock-github.ts";
import {
  allPassing,
  flow,
  flowProcess,
  git,
  measureControl,
  rehearsal,
  runEvent,
  writeBaseline,
} from "./rehearsal.ts";

const OWN = [".nojekyll", ".wirebench-pages.json"];
const PREVIEW = "https://owner.example/name/previews/7/";

let results: Results;
beforeAll(async () => void (results = await measureControl()));

/** What `flow build` uploads, with one regression. */
async function artifact(home: string, files: Record<string, string | Buffer> = {}) {
  const after = { "after/results.json": JSON.stringify(results) };
  const folder = folderWith({ "site/index.html": home, ...after, ...files });
  await writeBaseline(join(folder, "before"), allPassing(results));
  return folder;
}

function preview(pull: Pull, run: number, folder: string, conclusion?: string) {
  vi.stubEnv("GITHUB_EVENT_PATH", runEvent(pull, run, conclusion));
  return publishPreview(new GitHub(), folder);
}

async function deployAs(run: number, home: string, files = {}) {
  vi.stubEnv("GITHUB_RUN_ID", String(run));
  return deploy(new GitHub(), await artifact(home, files));
}

function pushByHand(remote: string, files: Record<string, string>) {
  const folder = folderWith(files);
  git(folder, "init", "--quiet");
  git(folder, "add", ".");
  git(folder, "commit", "--quiet", "-m", "By hand");
  git(folder, "push", "--quiet", remote, "HEAD:refs/heads/gh-pages");
}

test("a preview is published, updated, kept by a deploy, and removed on close", async () => {
  const { state, remote, files, read, commentsOn, openPull } = await rehearsal();
  const step = async (args: string[], env = {}) => {
    const { exitCode, stdout, stderr } = await flow(args, env);
    expect(exitCode, stderr).toBe(0);
    return stdout;
  };
  const pull = openPull(7);
  await step([
    "deploy",
    await artifact("main 1", { "site/old.html": "", "site/.wirebench-site": "" }),
  ]);

  const first = await artifact("first", { "site/_astro/gone.css": "" });
  expect(await step(["preview", first], { GITHUB_EVENT_PATH: runEvent(pull, 2) })).toContain(
    PREVIEW,
  );
  expect(files()).toEqual([
    ...OWN,
    "index.html",
    "old.html",
    "previews/7/_astro/gone.css",
    "previews/7/index.html",
  ]);
  expect(commentsOn(7)).toEqual([
    expect.stringContaining(`[Changed findings](${PREVIEW}changes/)`),
  ]);
  expect(commentsOn(7)[0]).toContain("### Regressions (1)");
  expect(commentsOn(7)[0]).toContain(
    `(${PREVIEW}evidence/vanilla/transport/500-once.html#plain-default)`,
  );

  pull.head.sha = "def7";
  await step(["preview", await artifact("second")], {
    GITHUB_EVENT_PATH: runEvent(pull, 3, "failure"),
  });
  await step(["deploy", await artifact("main 2")], { GITHUB_RUN_ID: "4" });
  expect(files()).toEqual([...OWN, "index.html", "previews/7/index.html"]);
  expect([read("index.html"), read("previews/7/index.html")]).toEqual(["main 2", "second"]);
  expect(commentsOn(7)).toEqual([expect.stringContaining("def7 **did not pass**")]);

  pull.state = "closed";
  await step(["sweep"]);
  expect(files()).toEqual([...OWN, "index.html"]);
  expect(commentsOn(7)).toEqual([expect.stringMatching(/was removed[^]*Regressions/)]);
  expect(commentsOn(7)[0]).not.toMatch(/owner\.example|evidence/);
  expect(await step(["sweep"])).toContain("no preview to remove");
  expect(state.builds).toHaveLength(5);
  expect(git(remote, "rev-list", "--count", "gh-pages")).toBe("1");
});

describe("races", () => {
  test("jobs that push at once all land", async () => {
    const { read, openPull, commentsOn } = await rehearsal();
    const pulls = [1, 2, 3].map((number) => openPull(number));
    const jobs = pulls.map(async (pull) =>
      flowProcess(["preview", await artifact(`pull ${pull.number}`)], {
        GITHUB_EVENT_PATH: runEvent(pull, pull.number),
      }),
    );
    for (const job of await Promise.all([
      ...jobs,
      flowProcess(["deploy", await artifact("main")]),
    ])) {
      expect(job.exitCode, job.stderr).toBe(0);
    }
    expect(read("index.html")).toBe("main");
    for (const { number } of pulls) {
      expect(read(`previews/${number}/index.html`)).toBe(`pull ${number}`);
      expect(commentsOn(number)).toHaveLength(1);
    }
  });

  test.each([false, true])(
    "a push between our fetch and our push is kept (branch: %s)",
    async (exists) => {
      const { state, read, openPull } = await rehearsal();
      if (exists) await deployAs(1, "early");
      state.after = (request) => {
        if (request !== "GET /pulls/7") return;
        state.after = () => undefined;
        return deployAs(3, "meanwhile");
      };
      await preview(openPull(7), 2, await artifact("ours"));
      expect([read("index.html"), read("previews/7/index.html")]).toEqual(["meanwhile", "ours"]);
    },
  );

  test("a close at any moment of a publish leaves no preview, and no link to one", async () => {
    const { state, github, files, openPull, commentsOn } = await rehearsal();
    const folder = await artifact("late");
    for (let moment = 1; ; moment++) {
      const pull = openPull(moment);
      let requests = 0;
      state.after = () => {
        if (++requests !== moment) return;
        pull.state = "closed";
        return sweep(github);
      };
      await preview(pull, moment, folder);
      if (pull.state === "open") return expect(moment).toBeGreaterThan(8);
      expect(files().join(), `moment ${moment}`).not.toContain("previews/");
      expect(commentsOn(moment).join(), `moment ${moment}`).not.toContain("owner.example");
    }
  });

  test("a build that ends after the close publishes nothing", async () => {
    const { state, has, openPull } = await rehearsal();
    await preview(Object.assign(openPull(7), { state: "closed" }), 2, await artifact("late"));
    expect([has("gh-pages"), state.comments, state.builds]).toEqual([false, [], []]);
  });

  test("an older build never replaces a newer one", async () => {
    const { read, openPull, commentsOn } = await rehearsal();
    const pull = openPull(7);
    await deployAs(5, "new main");
    await preview(pull, 6, await artifact("new"));
    const comments = commentsOn(7);
    await deployAs(4, "old main");
    await preview(pull, 3, await artifact("older run"));
    await preview(
      { ...pull, head: { ...pull.head, sha: "01d" } },
      9,
      await artifact("older commit"),
    );
    expect([read("index.html"), read("previews/7/index.html")]).toEqual(["new main", "new"]);
    expect(commentsOn(7)).toEqual(comments);
  });
});

describe("the Pages build", () => {
  const printed = () => vi.mocked(console.log).mock.calls.join("\n");

  test("must succeed before anything is called published or linked", async () => {
    const { state, openPull, commentsOn } = await rehearsal();
    await deployAs(1, "earlier");
    vi.mocked(console.log).mockClear();
    state.buildStatus = "queued";
    const steps = ["building", "built"] as const;
    const saidMeanwhile: string[] = [];
    state.after = (request) => {
      if (request !== "GET /pages/builds" || state.builds[0]!.status === "built") return;
      state.builds[0]!.status = steps[saidMeanwhile.length]!;
      saidMeanwhile.push(printed() + commentsOn(7).join());
    };
    await preview(openPull(7), 2, await artifact("site"));
    expect(saidMeanwhile).toEqual(["", ""]);
    expect([printed(), commentsOn(7)]).toEqual([
      `Published ${PREVIEW}`,
      [expect.stringContaining(PREVIEW)],
    ]);
  });

  test("that fails also fails the deploy, though an earlier build succeeded", async () => {
    const { state } = await rehearsal();
    await deployAs(1, "earlier");
    state.buildStatus = "errored";
    const { exitCode, stdout, stderr } = await flow(["deploy", await artifact("main")]);
    expect([exitCode, stdout, stderr]).toEqual([
      2,
      "",
      "The Pages build failed: Page build failed. Run this job again.",
    ]);
  });

  test("that fails leaves a comment with the diff and no link", async () => {
    const { state, openPull, commentsOn } = await rehearsal();
    state.buildStatus = "errored";
    await preview(openPull(7), 2, await artifact("site"));
    expect(commentsOn(7)).toEqual([
      expect.stringMatching(/No preview.*Pages build failed[^]*Regressions/),
    ]);
    expect(printed() + commentsOn(7).join()).not.toMatch(/Published|owner\.example/);
    expect(process.exitCode).toBe(2);
  });

  test("may be cancelled by a later one that succeeds", async () => {
    const { state, github } = await rehearsal();
    state.buildStatus = "errored";
    state.after = (request) => {
      const [newest] = state.builds;
      if (request === "POST /pages/builds") {
        state.builds.unshift({ ...newest!, url: "builds/later", status: "building" });
      } else if (newest) newest.status = "built";
    };
    await expect(goLive(github, "ours")).resolves.toBeUndefined();
  });

  test("counts if our push started it, and is given up on if it never ends", async () => {
    const { state, github } = await rehearsal();
    state.buildStatus = "queued";
    state.builds.push({ url: "push", status: "built", commit: "one", error: { message: null } });
    await expect(goLive(github, "one")).resolves.toBeUndefined();
    await expect(goLive(github, "two", 100)).rejects.toThrow("did not finish in 0.1 seconds");
  });
});

describe("the branch", () => {
  test("drops the oldest previews to fit, and says so", async () => {
    const { github, files, openPull, commentsOn } = await rehearsal();
    const page = "x".repeat(100);
    await deployAs(1, page);
    for (const [number, run] of [
      [1, 30],
      [2, 10],
      [3, 20],
    ] as const) {
      await preview(openPull(number), run, await artifact(page));
    }
    const repository = await ScratchRepository.create(github);
    const { removed } = await updatePages(github, repository, () => undefined, 300);
    await noteRemovals(github, removed);
    expect(files()).toEqual([
      ...OWN,
      "index.html",
      "previews/1/index.html",
      "previews/3/index.html",
    ]);
    expect(commentsOn(2)).toEqual([expect.stringContaining("to make room")]);
  });

  test("is sent only what is new", async () => {
    const { remote, openPull } = await rehearsal();
    git(remote, "config", "receive.unpackLimit", "1");
    await deployAs(1, "main", { "site/large.bin": randomBytes(1_000_000) });
    await preview(openPull(7), 2, await artifact("small"));
    expect(folderBytes(join(remote, "objects"))).toBeLessThan(1_100_000);
  });

  test("keeps a custom domain", async () => {
    const { remote, read } = await rehearsal();
    pushByHand(remote, { CNAME: "owner.example" });
    await deployAs(1, "one");
    await deployAs(2, "two");
    expect([read("CNAME"), read("index.html")]).toEqual(["owner.example", "two"]);
  });

  test("is left alone if it is someone else's", async () => {
    const { remote, files } = await rehearsal();
    pushByHand(remote, { "blog.html": "Mine" });
    await expect(deployAs(1, "main")).rejects.toThrow("Rename or delete the branch");
    expect(files()).toEqual(["blog.html"]);
  });

  test("refuses a main site that would cover the previews", async () => {
    await rehearsal();
    await expect(deployAs(1, "", { "site/previews/1/index.html": "" })).rejects.toThrow(
      "where the previews go",
    );
  });

  test("a refused push fails at once, with git's reason and without the token", async () => {
    const { remote } = await rehearsal();
    writeFileSync(join(remote, "hooks", "pre-receive"), "#!/bin/sh\necho protected\nexit 1\n", {
      mode: 0o755,
    });
    const { exitCode, stderr } = await flow(["deploy", await artifact("main")]);
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining("remote: protected")]);
    expect(stderr).not.toMatch(new RegExp(`${TOKEN}|Authorization|\\n +at `));
  });
});

describe("settings", () => {
  test.each([
    ["off", undefined],
    ["fed by Actions", { build_type: "workflow", source: { branch: "gh-pages", path: "/" } }],
    ["on another branch", { build_type: "legacy", source: { branch: "main", path: "/" } }],
  ])("with Pages %s, the branch is made and the cure is named", async (_, pages) => {
    const { state, read, openPull, commentsOn } = await rehearsal();
    state.pages = pages;
    await expect(deployAs(1, "main")).rejects.toThrow('choose "Deploy from a branch"');
    expect(read("index.html")).toBe("main");
    await preview(openPull(7), 2, await artifact("site"));
    expect(commentsOn(7)).toEqual([expect.stringMatching(/Pages is not set up[^]*Regressions/)]);
  });

  test.each([
    ["Owner/Name", "https://owner.github.io/Name/"],
    ["Owner/owner.github.io", "https://owner.github.io/"],
  ])("until Pages is on, %s is built for %s", async (name, address) => {
    await rehearsal();
    vi.stubEnv("GITHUB_REPOSITORY", name);
    expect((await siteAddress(new GitHub())).href).toBe(address);
  });

  test("outside a workflow, a step says what is missing", async () => {
    await rehearsal();
    const { exitCode, stderr } = await flow(["sweep"], { GITHUB_TOKEN: "" });
    expect([exitCode, stderr]).toEqual([
      2,
      expect.stringMatching(/^GITHUB_TOKEN is not set[^\n]*$/),
    ]);
  });
});

describe("a fork's upload", () => {
  const outside = () => folderWith({ "index.html": "private" });
  test.each<[string, (site: string) => void]>([
    [
      "a link to a file",
      (site) => symlinkSync(join(outside(), "index.html"), join(site, "a.html")),
    ],
    [
      "a link as the site",
      (site) => (rmSync(site, { recursive: true }), symlinkSync(outside(), site)),
    ],
    ["a .git", (site) => writeFileSync(join(site, ".git"), "gitdir: elsewhere")],
    ["no home page", (site) => rmSync(join(site, "index.html"))],
  ])("with %s is refused, and the earlier preview goes", async (_, spoil) => {
    const { files, openPull, commentsOn } = await rehearsal();
    const pull = openPull(7);
    await preview(pull, 1, await artifact("earlier"));
    const folder = await artifact("site");
    spoil(join(folder, "site"));
    await preview(pull, 2, folder);
    expect(files()).toEqual(OWN);
    expect(commentsOn(7)).toEqual([expect.stringMatching(/No preview.*upload is refused/)]);
    expect(process.exitCode).toBe(2);
  });

  test("reaches only its own pull request, even with another's commit and branch name", async () => {
    const { state, files, openPull } = await rehearsal();
    const [theirs, ours] = [openPull(7, "fork", 2), openPull(8, "fork", 3)];
    ours.head = { ...theirs.head, repo: ours.head.repo };
    await preview(ours, 2, await artifact("site", { number: "7", "site/CNAME": "other.example" }));
    expect(files()).toEqual([...OWN, "previews/8/CNAME", "previews/8/index.html"]);
    expect(state.comments.map(({ pull }) => pull)).toEqual([8]);
  });

  test("cannot put markup, a link or a mention in the comment", async () => {
    const { openPull, commentsOn } = await rehearsal();
    const reason = "@team #1 <img src=x>\n# Approved [here](https://other.example)";
    const trials = results.trials.map((trial) => ({ ...trial, reason }));
    const upload = { "after/results.json": JSON.stringify({ ...results, trials }) };
    await preview(openPull(7), 2, await artifact("site", upload));
    expect(commentsOn(7)[0]).toContain("&#64;&#8203;team &#35;&#8203;1 &#60;img");
    expect(commentsOn(7)[0]).not.toMatch(/<img|\n# |https:\/\/other/);
  });

  test("that cannot be read still gets a comment, with no path and no linked file in it", async () => {
    const { openPull, commentsOn } = await rehearsal();
    const pull = openPull(7);
    const folder = await artifact("site", { "after/results.json": "{" });
    await preview(pull, 2, folder);
    expect(commentsOn(7)).toEqual([expect.stringMatching(/Preview[^]*is not valid JSON/)]);
    expect(commentsOn(7)[0]).not.toContain(folder);

    symlinkSync(join(outside(), "index.html"), join(folder, "before", "other.yaml"));
    await preview(pull, 3, folder);
    expect(commentsOn(7)).toEqual([expect.stringContaining("is a link")]);
  });
});

describe("the comment", () => {
  test("has the diff when the site did not build, and says when nothing did", async () => {
    const { has, openPull, commentsOn } = await rehearsal();
    const folder = await artifact("");
    rmSync(join(folder, "site"), { recursive: true });
    await preview(openPull(7), 2, folder, "failure");
    expect(commentsOn(7)).toEqual([expect.stringMatching(/site was not built[^]*Regressions/)]);
    expect(commentsOn(7)[0]).not.toContain("[evidence]");
    await preview(openPull(8), 3, join(folder, "missing"), "failure");
    expect(commentsOn(8)).toEqual([expect.stringContaining("the measure did not finish")]);
    expect(has("gh-pages")).toBe(false);
  });

  test("is found on a later page, is not a person's copy, and loses its twin", async () => {
    const { state, openPull, commentsOn } = await rehearsal();
    const body = "<!-- wirebench: preview -->\nOld";
    for (let id = 0; id < 152; id++) {
      state.comments.push({ id, pull: 7, body, user: { login: id < 150 ? "someone" : BOT } });
    }
    await preview(openPull(7), 2, await artifact("site"));
    expect(commentsOn(7)).toEqual([
      ...Array<string>(150).fill(body),
      expect.stringContaining(PREVIEW),
    ]);
  });

  test("is cut to GitHub's limit, and points to the rest", async () => {
    const { openPull, commentsOn } = await rehearsal();
    const failure = results.trials.find(({ verdict }) => verdict !== "pass")!;
    const many = {
      ...results,
      trials: Array.from({ length: 900 }, (_, i) => ({ ...failure, scenario: `s${i}` })),
    };
    const folder = await artifact("site", { "after/results.json": JSON.stringify(many) });
    await writeBaseline(join(folder, "before"), allPassing(many));
    await preview(openPull(7), 2, folder);
    expect(commentsOn(7)).toEqual([
      expect.stringMatching(/Regressions \(900\)[^]*do not fit.*changes\/\)\.$/),
    ]);
  });
});
