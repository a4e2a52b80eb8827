import { realpathSync } from "node:fs";
import { count } from "@crosshook/core/adapter";
import { untilSignalled } from "@crosshook/sdk/engine";
import { diffOf, type MigrateOptions, migrate } from "@crosshook/sdk/manage";
import { type Command, Option } from "commander";
import { loadAdapters, planToKeepAdapters } from "../adapters.ts";
import { migrationParagraphs } from "../print/migration-report.ts";
import { print, printJson } from "../print/terminal.ts";

interface Flags extends Pick<MigrateOptions, "from" | "to" | "scope" | "exclusive" | "move" | "dryRun"> {
  verify?: boolean;
  json?: boolean;
}

function onStart(hooks: number): void {
  process.stderr.write(
    `Verifying runs ${count(hooks, "hook")} for real, on sample and recorded events. No tool is run.\n`,
  );
}

export function addMigrate(program: Command): void {
  program
    .command("migrate")
    .description("write one agent's hooks into another agent's own file")
    .requiredOption("--from <format>", "such as claude, cursor or grok")
    .requiredOption("--to <format>", "the agent whose file gets the hooks")
    .addOption(
      new Option("--scope <scope>", "whose hooks (default: the project's if it has any, else your own)").choices([
        "user",
        "project",
      ]),
    )
    .option("--move", "also take the migrated hooks out of the source")
    .option("--exclusive", "refuse tool calls and prompts while crosshook is missing; in a project, silence imports")
    .option("--no-exclusive", "undo --exclusive, which otherwise stays when you migrate again")
    .option("--verify", "run each hook before and after on sample and recorded events, and compare")
    .option("--dry-run", "show the changes as a diff, and write nothing")
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      "\nExamples:\n  crosshook migrate --from claude --to cursor --dry-run\n  crosshook migrate --from cursor --to grok --move --verify",
    )
    .action(async (flags: Flags) => {
      const { dryRun = false } = flags;
      const adapters = await loadAdapters();
      const keepAdapters = await planToKeepAdapters();
      const here = { cwd: process.cwd(), node: process.execPath, script: realpathSync(process.argv[1] as string) };
      const report = await untilSignalled((signal) =>
        migrate({ ...flags, ...here, adapters, verify: flags.verify ? { onStart, signal } : undefined }),
      );
      if (!dryRun) keepAdapters();
      if (flags.json) {
        // Files appear as diffs: their whole text may hold secrets.
        const changes = report.changes.map((change) => ({ file: change.file, diff: diffOf(change) }));
        printJson({ ...report, dryRun, changes });
      } else {
        print(...migrationParagraphs(report, dryRun));
      }
      if (!report.ok) process.exitCode = 1;
    });
}
