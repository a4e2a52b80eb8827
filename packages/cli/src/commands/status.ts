import { count } from "@crosshook/core/adapter";
import { type AgentOverview, type Overview, overview } from "@crosshook/sdk/manage";
import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { type Cell, columns, paint, print, printJson, shortPath } from "../print/terminal.ts";

const MOST_FILES = 3;

interface Step {
  command: string;
  why: string;
}

/** What keeps a guard from guarding comes first. Trust waits for the errors, since it shows what will run. */
function nextStep({ agents, errors, untrusted, warnings }: Overview): Step {
  const lacking = agents.filter(({ missing }) => missing > 0);
  const step = (command: string, why: string) => ({ command: `crosshook ${command}`, why });
  if (errors > 0) return step("check", `shows ${count(errors, "error")} in your hooks, with the remedy`);
  if (untrusted > 0) return step("trust", `shows this project's ${count(untrusted, "hook")}, and asks before any run`);
  if (lacking.length > 0) {
    const names = lacking.map(({ format }) => format).join(" ");
    return step(`install ${names}`, `runs the other agents' hooks in ${lacking.map(({ title }) => title).join(", ")}`);
  }
  if (warnings > 0) return step("check", `shows ${count(warnings, "warning")} about your hooks`);
  if (agents.every(({ hooks }) => hooks === 0)) return step("list", "in a project that has hooks, shows them");
  if (agents.some(({ bridged }) => bridged)) return step("log", "shows what ran lately under the bridge");
  return step('fire --shell "git push --force"', "shows what your hooks say to a command, without running it");
}

function cells({ title, hooks, files, bridged, missing }: AgentOverview): Cell[] {
  const more = files.length > MOST_FILES ? [`${files.length - MOST_FILES} more`] : [];
  const bridge = bridged ? "bridge installed" : "no bridge";
  return [
    [title, "bold"],
    count(hooks, "hook"),
    missing > 0 ? [`${bridge}: misses ${count(missing, "hook")}`, "yellow"] : [bridge, bridged ? "green" : "dim"],
    [...files.slice(0, MOST_FILES).map(shortPath), ...more].join(", "),
  ];
}

export function addStatus(program: Command): void {
  program
    .command("status")
    .description("show what was found here, and the next useful step (the default)")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  crosshook status")
    .action(async ({ json }: { json?: boolean }) => {
      const adapters = await loadAdapters();
      const found = await overview({ adapters, cwd: process.cwd() });
      const next = nextStep(found);
      if (json) return printJson({ ...found, next });
      const titles = adapters.map(({ title }) => title).join(", ");
      print(
        found.agents.length > 0
          ? columns(found.agents.map(cells))
          : [`No hooks were found here or in your home folder, for ${titles}.`],
        [`Next: ${paint("bold", next.command)}`, `      ${next.why}`],
        [paint("dim", '"crosshook --help" lists all commands.')],
      );
    });
}
