import { realpathSync } from "node:fs";
import { withoutControls } from "@crosshook/core/adapter";
import { type InstallReport, install, uninstall } from "@crosshook/sdk/manage";
import { type Command, Option } from "commander";
import { loadAdapters, planToKeepAdapters } from "../adapters.ts";
import { installJson, installParagraphs, type Run } from "../print/install-report.ts";
import { print, printJson } from "../print/terminal.ts";

interface Flags {
  scope: "user" | "project";
  exclusive?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

function show(report: InstallReport, verb: Run["verb"], { json, scope, dryRun = false }: Flags): void {
  const run = { verb, scope, dryRun };
  if (json) printJson(installJson(report, run));
  else print(...installParagraphs(report, run));
  for (const { error } of report.agents) {
    if (!error) continue;
    process.stderr.write(`crosshook: ${withoutControls(error)}\n`);
    process.exitCode = 1;
  }
}

export function addInstall(program: Command): void {
  const add = (name: string, description: string, byDefault: string) =>
    program
      .command(name)
      .description(description)
      .argument("[agent...]", `such as claude, cursor or grok (default: ${byDefault})`)
      .addOption(
        new Option("--scope <scope>", "your own files, or the project's, which are meant to be committed")
          .choices(["user", "project"])
          .default("user"),
      )
      .option("--dry-run", "show the changes as a diff, and write nothing")
      .option("--json", "print JSON");
  const common = async (agents: string[], flags: Flags) => ({
    ...flags,
    agents,
    adapters: await loadAdapters(),
    cwd: process.cwd(),
  });
  add("install", "make an agent run the hooks that were written for the others", "those found on this machine")
    .option("--exclusive", "refuse tool calls and prompts while crosshook is missing; in a project, silence imports")
    .option("--no-exclusive", "undo --exclusive, which otherwise stays when you install again")
    .addHelpText("after", "\nExamples:\n  crosshook install\n  crosshook install cursor --scope project --exclusive")
    .action(async (agents: string[], flags: Flags) => {
      const self = { node: process.execPath, script: realpathSync(process.argv[1] as string) };
      const keepAdapters = await planToKeepAdapters();
      const report = await install({ ...(await common(agents, flags)), ...self });
      if (!flags.dryRun && report.agents.some(({ error }) => !error)) keepAdapters();
      show(report, "install", flags);
    });
  add("uninstall", "take the bridge out of an agent", "all that have it")
    .addHelpText("after", "\nExample:\n  crosshook uninstall cursor")
    .action(async (agents: string[], flags: Flags) =>
      show(await uninstall(await common(agents, flags)), "uninstall", flags),
    );
}
