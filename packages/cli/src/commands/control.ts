import { controlHooks } from "@crosshook/sdk/manage";
import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { printChange } from "../print/change.ts";
import { hookParagraphs } from "../print/hooks.ts";

const ID = ["<id>", 'an id from "crosshook list", or its start', "3f9a"] as const;
const PATH = ["<path>", "a JSON file of Grok hooks, or a folder of them", "~/team/hooks"] as const;

const COMMANDS = [
  ["enable", "turn a disabled hook back on", ...ID],
  ["disable", "turn one hook off, without editing its file", ...ID],
  ["add", "load the Grok hooks at a path, in every project", ...PATH],
  ["remove", "stop loading a path that was added", ...PATH],
] as const;

export function addControl(program: Command): void {
  for (const [name, description, argument, meaning, example] of COMMANDS) {
    program
      .command(name)
      .description(description)
      .argument(argument, meaning)
      .option("--json", "print JSON")
      .addHelpText("after", `\nExample:\n  crosshook ${name} ${example}`)
      .action(async (value: string, { json }: { json?: boolean }) => {
        const change = await controlHooks({ adapters: await loadAdapters() })[name](value);
        printChange(change, json, ...(name === "add" ? hookParagraphs(change.hooks) : []));
      });
  }
}
