import type { Command } from "commander";
import { refuseMisplaced } from "./misplaced.ts";

/** Only for `--help`: the entry file sends `run` its own way before commander loads. */
export function addRun(program: Command): void {
  program
    .command("run")
    .description("what agents call: run the foreign hooks for the event on stdin, and reply in the agent's terms")
    .requiredOption("--host <agent>", "the agent that is calling")
    .option("--project <folder>", "mark a project's entry, which runs only the hooks of that folder")
    .option("--event <name>", "the event's name, for a payload that does not carry it")
    .addHelpText(
      "after",
      '\n"crosshook install" writes the entries that call this. To try hooks out, use "crosshook fire".\n\nExample:\n  crosshook run --host claude < payload.json',
    )
    .allowExcessArguments()
    .action(() => refuseMisplaced("run"));
}
