import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { loadAdapter } from "../../harness/plan/load-adapters.ts";
import { prepareEnvironment } from "../../harness/toolchains/toolchains.ts";
import type { WireJob } from "../../harness/workers/kits/typescript/wire-types.ts";
import { Worker } from "../../harness/workers/worker.ts";
import { folderWith } from "../support/files.ts";
import { isRunning } from "../support/processes.ts";

const PATIENTLY = { timeout: 20_000 };

/** Runs its task as Python, and answers with its process and how many jobs that has run. */
const ADAPTER = `
import asyncio, concurrent.futures, contextvars, os, socket, subprocess, threading, time, warnings
from wirebench_kit import Result

jobs, kept = [], []
variable = contextvars.ContextVar("variable", default="unset")
pool = concurrent.futures.ThreadPoolExecutor()

def warn():
    warnings.warn("careful")

def run(job):
    jobs.append(job)
    exec(job.task, globals() | {"job": job})
    return Result({"pid": os.getpid(), "count": len(jobs)})

async def leaves_a_task(job):
    async def background():
        try:
            await asyncio.sleep(600)
        finally:
            kept.append("task ended")
    kept.append(asyncio.create_task(background()))
    await asyncio.sleep(0)
    return run(job)
`;

const JOB: WireJob = {
  ...{ entry: "run", api: "chat", stream: false, mode: "plain", profile: "default" },
  ...{ trialUrl: "", apiKey: "", model: "", temperature: 0, maxCalls: null, timeoutMs: 1000 },
  ...{ instructions: "", task: "", tools: [], output: null, roles: [], turns: [""] },
  ...{ toolTimeoutMs: null, forceTool: false, asyncTools: false, options: {}, watchMs: 0 },
  ...{ willCancel: false, settings: {} },
  ...{ stateDir: "", resuming: false },
};

const answerSchema = z.object({ pid: z.number(), count: z.number() });

async function listen() {
  const server = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, port: z.object({ port: z.number() }).parse(server.address()).port };
}

let gateway: Awaited<ReturnType<typeof listen>>;
beforeAll(async () => void (gateway = await listen()));
afterAll(() => void gateway.server.close());

const connectTo = (port: number) => `socket.create_connection(("127.0.0.1", ${port}))`;

function adapterWith(source: string, manifest: object = {}, files: Record<string, string> = {}) {
  const root = folderWith({
    "mini/manifest.yaml": { name: "mini", language: "python", ...manifest },
    "mini/adapter.py": source,
    ...files,
  });
  return loadAdapter(join(root, "mini"));
}

async function start(adapter = adapterWith(`${ADAPTER}\nREUSE_PROCESS = True`)) {
  const { launch } = await prepareEnvironment(adapter, () => undefined);
  const worker = await Worker.start(launch, { gateway: `127.0.0.1:${gateway.port}`, packages: [] });
  onTestFinished(() => worker.process.end());

  const begin = (task: string, job: Partial<WireJob> = {}) =>
    worker.run({ ...JOB, task, ...job }, () => undefined);
  async function run(task = "", job: Partial<WireJob> = {}) {
    const end = await begin(task, job).ended;
    if (end.type !== "result" || end.turns[0]?.error) throw new Error(JSON.stringify(end));
    return { ...answerSchema.parse(end.turns[0]?.output), log: end.log };
  }
  /** A child cleans up after it has answered, so it can miss the very next job. */
  const runReused = (task = "", job: Partial<WireJob> = {}) =>
    vi.waitFor(async () => {
      const answer = await run(task, job);
      expect(answer.count).toBeGreaterThan(1);
      return answer;
    }, PATIENTLY);
  /** The processes of several jobs, with time between them for a child to clean up. */
  async function nextPids(job: Partial<WireJob> = {}) {
    const pids = [];
    for (let left = 4; left > 0; left--) {
      await new Promise((done) => setTimeout(done, 50));
      pids.push((await run("", job)).pid);
    }
    return pids;
  }
  return { worker, begin, run, runReused, nextPids };
}

describe("a Python worker", () => {
  it("gives each job a new process, unless the adapter asks for reuse", async () => {
    const { nextPids } = await start(adapterWith(ADAPTER));
    expect(new Set(await nextPids()).size).toBe(4);
  });

  it("starts a reused process with no earlier output, context or shown warning", async () => {
    const { runReused } = await start();
    const { log } = await runReused('print(variable.get()); variable.set("set"); warn()');
    expect(log.match(/set|UserWarning/g)).toEqual(["set", "UserWarning"]);
    expect(log).toMatch(/^unset/);
  });

  it("reuses a process whose thread pool is idle", async () => {
    const { runReused } = await start();
    await runReused("pool.submit(int).result()");
  });

  it("cancels the tasks that a job leaves", async () => {
    const { runReused } = await start();
    const { log } = await runReused("print(kept)", { entry: "leaves_a_task" });
    expect(log).toContain("task ended");
  });

  it("ends the connections that a job leaves, and lets the next job connect", async () => {
    const { runReused } = await start();
    const open = new Set<Socket>();
    const track = (socket: Socket) => open.add(socket.on("close", () => open.delete(socket)));
    gateway.server.on("connection", track);
    onTestFinished(() => void gateway.server.off("connection", track));
    const { pid } = await runReused(`kept.append(${connectTo(gateway.port)})`);
    await vi.waitFor(() => expect(open.size).toBe(0), PATIENTLY);
    expect(isRunning(pid)).toBe(true);
  });

  it.each([
    ["asks for that", "job.reuse_process = False"],
    ["leaves a thread", "threading.Thread(target=time.sleep, args=[600]).start()"],
    ["leaves work in a pool", "pool.submit(time.sleep, 600)"],
    ["leaves a subprocess", 'kept.append(subprocess.Popen(["sleep", "600"]))'],
  ])("does not reuse a process after a job that %s", async (_, task) => {
    const { run, nextPids } = await start();
    const { pid } = await run(task);
    expect(await nextPids()).not.toContain(pid);
  });

  it("does not reuse a process after a refused connection", async () => {
    const other = await listen();
    onTestFinished(() => void other.server.close());
    const { run, nextPids } = await start();
    const { pid } = await run(`try: ${connectTo(other.port)}\nexcept OSError: pass`);
    expect(await nextPids()).not.toContain(pid);
  });

  it("does not reuse a process that was told to cancel", async () => {
    const { begin, nextPids } = await start();
    const connected = once(gateway.server, "connection");
    const waits = "done = threading.Event(); job.canceller = done.set";
    const job = begin(`${waits}; print(os.getpid()); ${connectTo(gateway.port)}; done.wait()`);
    await connected;
    job.cancel();
    const { type, log } = await job.ended;
    expect(type).toBe("result");
    expect(await nextPids()).not.toContain(Number(log));
  });

  it("kills a job's process, and runs no other job in it meanwhile", async () => {
    const { begin, runReused, nextPids } = await start();
    await runReused();
    const connected = once(gateway.server, "connection");
    const job = begin(`print(os.getpid()); ${connectTo(gateway.port)}; time.sleep(600)`);
    await connected;
    const meanwhile = await nextPids();
    job.kill();
    const { type, log } = await job.ended;
    expect(type).toBe("killed");
    expect(meanwhile).not.toContain(Number(log));
    expect(isRunning(Number(log))).toBe(false);
  });

  it("reports a crash, and goes on", async () => {
    const { begin, runReused } = await start();
    await runReused();
    const end = await begin("os._exit(3)").ended;
    expect(end).toMatchObject({ type: "crashed", message: expect.stringContaining("status 3") });
    await runReused();
  });

  it("never mixes profiles in a process", async () => {
    const { runReused, nextPids } = await start();
    const { pid } = await runReused("", { profile: "hardened" });
    expect(await nextPids()).not.toContain(pid);
  });

  it("resumes in a process that has run nothing", async () => {
    const { run, runReused } = await start();
    await runReused();
    await new Promise((done) => setTimeout(done, 100));
    expect((await run("", { resuming: true })).count).toBe(1);
  });

  it("keeps few idle children, and takes them with it when it ends", async () => {
    const { worker, run } = await start();
    const answers = await Promise.all(Array.from({ length: 12 }, () => run("time.sleep(0.3)")));
    const alive = () => new Set(answers.map(({ pid }) => pid).filter(isRunning)).size;
    await run();
    expect(alive()).toBeLessThanOrEqual(8);
    worker.process.end();
    await vi.waitFor(() => expect(alive()).toBe(0), PATIENTLY);
  });
});

describe("shared files", () => {
  const files = { "other/common.py": "WORD = 'shared'", "other/adapter.py": "", "other/x.py": "" };

  it("count as source, and only those listed can be imported", async () => {
    const adapter = adapterWith(ADAPTER, { shared: ["../other/common.py"] }, files);
    expect(Object.keys(adapter.source)).toEqual(["adapter.py", "common.py"]);
    const { run } = await start(adapter);
    expect((await run("import common; print(common.WORD)")).log).toBe("shared\n");
    await expect(run("import x")).rejects.toThrow("No module named 'x'");
  });

  it.each([
    ["../other/missing.py", "is not a Python file"],
    ["../other", "is not a Python file"],
    ["../other/adapter.py", "has the same name"],
  ])("refuse %s", (path, problem) => {
    expect(() => adapterWith("", { shared: [path] }, files)).toThrow(`"${path}" ${problem}`);
  });
});
