// Reads prompts and slash commands from the arguments, or else from stdin.
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createHooks } from "@crosshook/sdk";
import { SLASH_COMMANDS } from "@crosshook/sdk/manage";
import { openInput, untilInterrupt } from "./input.ts";
import { answer } from "./loop.ts";
import { scriptedModel } from "./model.ts";
import { print, showReport } from "./terminal.ts";
import { ACTIONS, toolsFor } from "./tools.ts";

// A copy of the project and an empty home, so that the tools and /hooks-trust change nothing of yours.
const root = realpathSync(mkdtempSync(join(tmpdir(), "crosshook-agent-")));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));
const [cwd, home] = [join(root, "shop"), join(root, "home")];
cpSync(new URL("../project", import.meta.url), cwd, { recursive: true });
mkdirSync(home);
const place = { cwd, env: { PATH: process.env.PATH, HOME: home }, systemRoot: root };

const read = openInput(process.argv.slice(2));
await using hooks = await createHooks({
  ...place,
  tools: ACTIONS,
  howToTrust: "type /hooks-trust",
  onReport: showReport,
});
print(`Working in ${cwd}. Type a prompt, or /help.`);
const session = await hooks.startSession({
  ask: async ({ name, input, reason, signal }) => {
    if (reason) print(reason);
    print(`Run ${name} ${JSON.stringify(input)}?`);
    return (await read("[y/N] ", signal)) === "y";
  },
});
const control = await session.control();
const tools = toolsFor(session, place);
const help = SLASH_COMMANDS.map(
  ({ name, argument = "", description }) => `${name} ${argument}`.padEnd(22) + description,
);

for (let line = await read("> "); line !== undefined; line = await read("> ")) {
  if (line.startsWith("/")) print((await control.slashCommand(line)) ?? help.join("\n"));
  else if (line) await untilInterrupt((signal) => answer(session, line, { model: scriptedModel(), tools, signal }));
}
