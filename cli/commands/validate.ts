import type { Command } from "commander";
import { lazily } from "../lazily.ts";
import { adaptersOption, scenariosOption } from "../options.ts";

export function addValidate(program: Command): void {
  program
    .command("validate")
    .description("check scenario files, and adapters' manifests and pins")
    .argument("[paths...]", "files or folders (default: all that is built in)")
    .addOption(scenariosOption())
    .addOption(adaptersOption())
    .addHelpText("after", "\nExample:\n  wirebench validate my-scenarios/slow-provider.yaml")
    .action(lazily(async () => (await import("../actions/validate.ts")).run));
}
