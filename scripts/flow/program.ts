import { Command } from "commander";
import { ExecaError } from "execa";
import { reportUsageError } from "../../cli/usage-error.ts";
import { printable } from "../../harness/terminal/text.ts";
import { buildArtifact } from "./build.ts";
import { bumpAdapter, listAdapters } from "./bump.ts";
import { deploy } from "./deploy.ts";
import { explainRefusal, GitHub } from "./github.ts";
import { packShard } from "./pack-shard.ts";
import { publishPreview } from "./preview.ts";
import { propose } from "./propose.ts";
import { sweep } from "./sweep.ts";

function newProgram(): Command {
  const program = new Command("npm run flow --")
    .description("The steps of the GitHub workflows. They read a runner's GITHUB_* variables.")
    .exitOverride();

  program
    .command("pack")
    .description("copy a shard's results and only the traces that they name, for upload")
    .argument("<results>", "the shard's results folder")
    .argument("<out>", "a new folder for the copy")
    .action(packShard);
  program
    .command("build")
    .description("merge the shards, check the baseline and build the site")
    .argument("<shards>", "a folder that holds the results folder of each shard")
    .argument("<out>", "a new folder for the artifact")
    .action((shards: string, out: string) => buildArtifact(new GitHub(), shards, out));
  program
    .command("deploy")
    .description("publish the main site, and keep the previews")
    .argument("<artifact>", "what build wrote")
    .action((artifact: string) => deploy(new GitHub(), artifact));
  program
    .command("preview")
    .description("publish a pull request's preview, and update its comment")
    .argument("<artifact>", "what build wrote")
    .action((artifact: string) => publishPreview(new GitHub(), artifact));
  program
    .command("sweep")
    .description("remove the previews of closed pull requests")
    .action(() => sweep(new GitHub()));
  program
    .command("adapters")
    .description("list the adapters that have pins, for a job matrix")
    .action(listAdapters);
  program
    .command("bump")
    .description("move one adapter to its newest release, and report")
    .argument("<adapter>", "its id")
    .argument("<out>", "a folder for the report")
    .action(bumpAdapter);
  program
    .command("propose")
    .description("open or update the pull request that holds every bump")
    .argument("<reports>", "what bump wrote, for every adapter")
    .action((reports: string) => propose(new GitHub(), reports));

  return program;
}

/** Runs one step. Wrong usage or a refusal gets its message and exit status here. */
export async function runStep(args: string[]): Promise<void> {
  try {
    await newProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (!reportUsageError(error)) {
      const message = error instanceof ExecaError ? error.message : explainRefusal(error);
      if (message === undefined) throw error;
      console.error(printable(message));
      process.exitCode = 1;
    }
  }
}
