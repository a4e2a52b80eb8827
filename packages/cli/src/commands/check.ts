import { count } from "@crosshook/core/adapter";
import { adapterNamed } from "@crosshook/sdk/engine";
import { check, type Finding } from "@crosshook/sdk/manage";
import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { problemLines } from "../print/problems.ts";
import { oneLine, paint, print, printJson, shortPath } from "../print/terminal.ts";

function findingLines({ code, cause, remedy, script, ...place }: Finding): string[] {
  const inScript = script ? [`See ${shortPath(script.file)}:${script.line}.`] : [];
  const [heading] = problemLines([{ ...place, message: "" }]);
  return [`${heading}${paint("dim", code)}`, ...[cause, ...inScript, remedy].map((text) => `  ${oneLine(text)}`)];
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("find hooks that cannot work, without running any")
    .option("--host <agent>", "also find what will not work under this agent")
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      "\nIt exits 1 if it finds an error.\n\nExamples:\n  crosshook check\n  crosshook check --host cursor",
    )
    .action(async (options: { host?: string; json?: boolean }) => {
      const adapters = await loadAdapters();
      const host = options.host === undefined ? undefined : adapterNamed(options.host, adapters);
      const { problems, hooks } = await check({ adapters, cwd: process.cwd(), host });
      const errors = problems.filter(({ severity }) => severity === "error").length;
      if (errors > 0) process.exitCode = 1;
      if (options.json) return printJson({ problems });
      const found =
        problems.length > 0
          ? `${count(errors, "error")}, ${count(problems.length - errors, "warning")}`
          : "nothing to mend";
      print(
        problems.flatMap((finding, index) => [...(index > 0 ? [""] : []), ...findingLines(finding)]),
        [`Checked ${count(hooks, "hook")}: ${found}.`],
      );
    });
}
