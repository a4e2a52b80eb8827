import type { Command } from "commander";
import { refuseMisplaced } from "./misplaced.ts";

const HELP = `
"crosshook migrate" writes the entries that call this.

Example:
  crosshook exec --host cursor --from claude --file '~/.claude/settings.json' --on PreToolUse --matcher Bash -- ./guard.sh`;

/** Only for `--help`: the entry file sends `exec` its own way before commander loads. */
export function addExec(program: Command): void {
  program
    .command("exec")
    .description("what agents call: run one migrated hook for the event on stdin, and reply in the agent's terms")
    .usage("[options] -- <command>")
    .requiredOption("--host <agent>", "the agent that is calling")
    .requiredOption("--from <format>", "the format that the hook was written in")
    .requiredOption("--file <path>", "the file that declared it; it need not exist")
    .requiredOption("--on <event>", "its event, as spelled there")
    .option("--matcher <text>", "its matcher")
    .option("--with <json>", "the other keys of its handler")
    .option("--project <folder>", "the project that holds the entry")
    .option("--event <name>", "the agent's name for the event, for a payload that does not carry it")
    .addHelpText("after", HELP)
    .allowExcessArguments()
    .action(() => refuseMisplaced("exec"));
}
