import { discover, realFolder, userOf } from "@crosshook/core";
import { count } from "@crosshook/core/adapter";
import { describeHook, setTrust } from "@crosshook/sdk/manage";
import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { hookParagraphs } from "../print/hooks.ts";
import { print, printJson, shortPath } from "../print/terminal.ts";

async function trust(folder: string, { json }: { json?: boolean }): Promise<void> {
  const { hooks } = discover({ adapters: await loadAdapters(), roots: [realFolder(folder)], trust: () => true });
  const rows = hooks.filter(({ source }) => source.project).map(describeHook);
  const change = setTrust(folder, true, userOf({}));
  if (json) return printJson({ ...change, hooks: rows });
  const name = shortPath(change.folder);
  print(...hookParagraphs(rows), [
    `${name} is ${change.changed ? "now" : "already"} trusted: its ${count(rows.length, "hook")} may run, and so may any that are added later.`,
    `The grant is Grok's own, in ${shortPath(change.store)}. In Grok it also allows the project's MCP and LSP servers, instructions and skills.`,
  ]);
}

function untrust(folder: string, { json }: { json?: boolean }): void {
  const change = setTrust(folder, false, userOf({}));
  if (change.trusted) process.exitCode = 1;
  if (json) return void printJson(change);
  const name = shortPath(change.folder);
  const still = `${name} is still trusted. The home folder and / always are, and every folder is while GROK_FOLDER_TRUST=0 or [folder_trust] enabled = false is set.`;
  print([
    change.trusted
      ? still
      : `${name} is not trusted: crosshook and Grok skip its hooks. Other agents keep their own trust.`,
  ]);
}

export function addTrust(program: Command): void {
  const add = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .argument("[folder]", "the project", ".")
      .option("--json", "print JSON")
      .addHelpText("after", `\nExample:\n  crosshook ${name} ~/code/shop`);
  add("trust", "let a project's hooks run").action(trust);
  add("untrust", "stop a project's hooks from running").action(untrust);
}
