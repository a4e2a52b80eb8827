import { discover } from "@crosshook/core";
import { count } from "@crosshook/core/adapter";
import { adapterNamed } from "@crosshook/sdk/engine";
import { describeHook } from "@crosshook/sdk/manage";
import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { hookParagraphs } from "../print/hooks.ts";
import { problemLines } from "../print/problems.ts";
import { print, printJson } from "../print/terminal.ts";

export function addList(program: Command): void {
  program
    .command("list")
    .description("show every hook that applies here, by source")
    .option("--host <agent>", "show the states that hold under this agent")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  crosshook list")
    .action(async (options: { host?: string; json?: boolean }) => {
      const adapters = await loadAdapters();
      const host = options.host === undefined ? undefined : adapterNamed(options.host, adapters).format;
      const { hooks, problems } = discover({ adapters, roots: [process.cwd()], host, importsOf: host });
      const rows = hooks.map(describeHook);
      if (options.json) return printJson({ hooks: rows, problems });
      const active = rows.filter(({ state }) => state === "active").length;
      const none = `No hooks found here or in your home folder, for ${adapters.map(({ title }) => title).join(", ")}.`;
      print(
        ...hookParagraphs(rows),
        rows.length > 0
          ? [`${count(rows.length, "hook")}, ${active} active.`]
          : problems.some(({ severity }) => severity === "error")
            ? ["No hook could be loaded."]
            : [none, '"crosshook check" finds those in a wrong file or under a wrong key.'],
        problemLines(problems),
      );
    });
}
