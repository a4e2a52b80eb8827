import { CrosshookError } from "@crosshook/core";
import { withoutControls } from "@crosshook/core/adapter";
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { nameAdapters } from "./adapters.ts";
import { addCheck } from "./commands/check.ts";
import { addControl } from "./commands/control.ts";
import { addExec } from "./commands/exec.ts";
import { addFire } from "./commands/fire.ts";
import { addInstall } from "./commands/install.ts";
import { addList } from "./commands/list.ts";
import { addLog } from "./commands/log.ts";
import { addMigrate } from "./commands/migrate.ts";
import { addRun } from "./commands/run.ts";
import { addStatus } from "./commands/status.ts";
import { addTrust } from "./commands/trust.ts";
import { addUi } from "./commands/ui.ts";
import { explainError } from "./print/problems.ts";

const COMMANDS = [
  addStatus,
  addInstall,
  addMigrate,
  addList,
  addFire,
  addCheck,
  addLog,
  addTrust,
  addControl,
  addUi,
  addRun,
  addExec,
];

export async function runProgram(args: readonly string[]): Promise<void> {
  // A reader such as `head` may stop listening.
  process.stdout.on("error", () => {});
  const program = new Command("crosshook")
    .description("Runs the hook files of one coding agent, unchanged, under any other.")
    .version(manifest.version)
    .option(
      "--adapter <package or path>",
      "load an outside adapter; give it once for each",
      (value: string, earlier: string[] = []) => [...earlier, value],
    )
    .hook("preAction", (root) => nameAdapters(root.opts().adapter ?? []))
    .configureHelp({ showGlobalOptions: true })
    .addHelpText("after", '\nExamples:\n  crosshook\n  crosshook fire --host cursor --shell "git push --force"')
    .showHelpAfterError("Add --help to see the options.");
  for (const add of COMMANDS) add(program);
  try {
    if (process.platform === "win32")
      throw new CrosshookError("Windows is not supported yet. Use crosshook inside WSL.");
    const isBare = args.every((arg, index) => /^--(json$|adapter(=|$))/.test(arg) || args[index - 1] === "--adapter");
    await program.parseAsync(isBare ? ["status", ...args] : args, { from: "user" });
  } catch (error) {
    process.stderr.write(`crosshook: ${withoutControls(explainError(error))}\n`);
    process.exitCode = 1;
  }
}
