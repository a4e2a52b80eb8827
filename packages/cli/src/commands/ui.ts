import { CrosshookError } from "@crosshook/core";
import { untilSignalled } from "@crosshook/sdk/engine";
import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";

export function addUi(program: Command): void {
  program
    .command("ui")
    .description("browse, toggle and try hooks on one screen")
    .addHelpText("after", "\nExample:\n  crosshook ui")
    .action(async () => {
      if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === "dumb") {
        throw new CrosshookError('The Hooks screen needs a terminal. "crosshook list" shows the same hooks as text.');
      }
      const [{ showScreen }, { sessionIn }] = await Promise.all([import("../ui/open.ts"), import("../ui/session.ts")]);
      const session = sessionIn(process.cwd(), await loadAdapters());
      await untilSignalled((signal) => showScreen(session, signal));
    });
}
