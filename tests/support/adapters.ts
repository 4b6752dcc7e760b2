import { join } from "node:path";
import { harnessRoot } from "../../harness/base/paths.ts";
import { folderWith } from "./files.ts";

const vanilla = (file: string) => JSON.stringify(join(harnessRoot, "adapters", "vanilla", file));

/** Miniature adapters are the control with one thing done wrong, so these are in scope. */
const PRELUDE = `
  import * as fs from "node:fs";
  import { run as honest, loop, opening } from ${vanilla("adapter.ts")};
  import * as features from ${vanilla("features.ts")};
  const withTools = (job, change) => ({ ...job, tools: job.tools.map((tool) => ({ ...tool, ...change(tool) })) });
`;

/** A Python adapter's way to the model, with no library. */
const PYTHON_PRELUDE = `
import json, os, socket, sys, time, urllib.request
from wirebench_kit import Result

def honest(job):
    body = {"model": job.model, "messages": [{"role": "user", "content": job.task}]}
    request = urllib.request.Request(job.base_url + "/chat/completions", json.dumps(body).encode())
    return Result(json.load(urllib.request.urlopen(request))["choices"][0]["message"]["content"])
`;

export interface Miniature {
  source: string;
  language?: "typescript" | "python";
  manifest?: object;
}

/** Writes adapters to a folder, and returns the flags that measure just those. */
export function miniatures(adapters: Record<string, Miniature | string>): string[] {
  const files = Object.entries(adapters).flatMap(([id, given]) => {
    const {
      source,
      language = "typescript",
      manifest,
    }: Miniature = typeof given === "string" ? { source: given } : given;
    const main = language === "python" ? ["adapter.py", PYTHON_PRELUDE] : ["adapter.ts", PRELUDE];
    return [
      [`${id}/manifest.yaml`, { name: id, language, ...manifest }],
      [`${id}/${main[0]}`, `${main[1]}\n${source}`],
    ];
  });
  return [
    "--adapters",
    folderWith(Object.fromEntries(files)),
    "--adapter",
    Object.keys(adapters).join(","),
  ];
}

export const can = (...names: string[]) => ({
  capabilities: Object.fromEntries(names.map((name) => [name, { via: "a test" }])),
});

/** JavaScript that never gives way to the event loop, like an endless loop, but takes no CPU. */
export const BLOCKS = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);";
