import { createInterface } from "node:readline/promises";
import { controlHooks } from "@crosshook/sdk/manage";
import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { printChange } from "../print/change.ts";
import { hookParagraphs } from "../print/hooks.ts";
import { oneLine, paint, print } from "../print/terminal.ts";

async function confirms(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
  const answer = await Promise.race([terminal.question(`${question} [y/N] `).catch(() => ""), closed]);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

function printLead(...paragraphs: string[][]): void {
  print(...paragraphs);
  print();
}

async function trust(folder: string, { json, yes }: { json?: boolean; yes?: boolean }): Promise<void> {
  const control = controlHooks({ adapters: await loadAdapters(), cwd: folder });
  const { trusted, hooks, cautions } = control.previewTrust();
  const asks =
    !trusted && hooks.length + cautions.length > 0 && !yes && !json && process.stdin.isTTY && process.stdout.isTTY;
  if (!json && hooks.length > 0) printLead(["Trusting this project allows these hooks:"], ...hookParagraphs(hooks));
  if (asks && cautions.length > 0) printLead(cautions.map((line) => paint("yellow", oneLine(line))));
  if (asks && !(await confirms("Trust it?"))) {
    process.exitCode = 1;
    return print(["Nothing was changed."]);
  }
  printChange(await control.trust(), json);
}

async function untrust(folder: string, { json }: { json?: boolean }): Promise<void> {
  printChange(await controlHooks({ adapters: await loadAdapters(), cwd: folder }).untrust(), json);
}

export function addTrust(program: Command): void {
  const add = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .argument("[folder]", "the project", ".")
      .option("--json", "print JSON")
      .addHelpText("after", `\nExample:\n  crosshook ${name} ~/code/shop`);
  add("trust", "show a project's hooks, and let them run")
    .option("-y, --yes", "do not ask, even on a terminal")
    .action(trust);
  add("untrust", "stop a project's hooks from running").action(untrust);
}
