import { readdirSync, readFileSync } from "node:fs";
import { execa } from "execa";
import { beforeAll, expect, test } from "vitest";
import { projectRoot } from "../../harness/base/paths.ts";
import { installPlugin } from "../../scripts/pytest-environment.ts";
import { bin } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { isRunning } from "../support/processes.ts";

let plugin: Awaited<ReturnType<typeof installPlugin>>;
beforeAll(async () => {
  plugin = await installPlugin(projectRoot, folderWith());
});

const OWN_KEYS = Object.fromEntries(
  ["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "GOOGLE_API_KEY"].map((name) => [
    name,
    `marker-${name}`,
  ]),
);

function pytest(cwd: string, ...flags: string[]) {
  const env = { ...plugin.env, ...OWN_KEYS, NO_COLOR: "1", FORCE_COLOR: undefined, COLUMNS: "300" };
  return execa(plugin.python, [...plugin.pytest, ...flags], { cwd, env, reject: false, all: true });
}

/** Starts the real command line, and leaves its process id in a file's name. */
const NOTING = `wirebench_command = sh -c 'touch gateway-$$; exec "$0" "$@"' "${process.execPath}" "${bin}"`;
const gatewaysOf = (folder: string) =>
  readdirSync(folder).flatMap((name) => Number(/^gateway-(\d+)$/.exec(name)?.[1]) || []);

test("the plugin works as installed, with each provider's client", async () => {
  const suite = readFileSync(new URL("test_plugin.py", import.meta.url));
  const folder = folderWith({
    "pytest.ini": "[pytest]\nwirebench_scenarios = scenarios\n",
    "scenarios/mine.yaml": { title: "Mine", task: "Go.", script: [{ answer: "Gone." }] },
    "test_plugin.py": suite,
  });
  const { all } = await pytest(folder);
  expect(all).toMatch(/= 11 passed/);
});

const PLAIN_TEST = `
import os, pytest, urllib.request
URL_AT_IMPORT = os.environ.get("OPENAI_BASE_URL")

@pytest.mark.parametrize("round", range(6))
def test_fault(wirebench, round):
    assert URL_AT_IMPORT == wirebench.url
    wirebench.use("transport/401")
    body = b'{"model": "m", "input": "Hi"}'
    judged = wirebench.judge(lambda: urllib.request.urlopen(wirebench.url + "/responses", body))
    assert (judged.verdict, judged.attempts) == ("pass", 1)
`;

test("each xdist worker has one gateway, from before any import, and none is left", async () => {
  const folder = folderWith({
    "pytest.ini": `[pytest]\nwirebench_whole_run = true\n${NOTING}`,
    "test_plain.py": PLAIN_TEST,
  });
  expect((await pytest(folder, "-n", "2")).all).toMatch(/= 6 passed/);
  // The process that hands out the tests imports conftest.py too.
  expect(gatewaysOf(folder).map(isRunning)).toEqual([false, false, false]);
});

test("the gateway ends when pytest is killed", async () => {
  const folder = folderWith({
    "pytest.ini": `[pytest]\n${NOTING}`,
    "test_kill.py": "import os\ndef test_kill(wirebench): os.kill(os.getpid(), 9)",
  });
  expect((await pytest(folder)).signal).toBe("SIGKILL");
  await expect.poll(() => gatewaysOf(folder).map(isRunning), { timeout: 60_000 }).toEqual([false]);
});

test("a gateway that cannot start fails only the tests that need it, and says why", async () => {
  const folder = folderWith({
    "pytest.ini": "[pytest]\nwirebench_command = ./no-wirebench\n",
    "test_two.py": "def test_one(wirebench): pass\ndef test_other(): pass",
  });
  const { all } = await pytest(folder);
  expect(all).toContain("Could not run ./no-wirebench: No such file or directory. Check");
  expect(all).toMatch(/= 1 passed, 1 error/);
  expect(all).not.toContain("Traceback");
});
