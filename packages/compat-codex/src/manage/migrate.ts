import { join, relative } from "node:path";
import { type Destination, type DiscoveryContext, type Migrator, quoteForAgent } from "@crosshook/core/adapter";
import { codexHome } from "../settings.ts";
import { TOOL_NAMES } from "./check.ts";
import { commandHandler, commandRulesIn, PROJECT_FOLDER } from "./install.ts";

const folderOf = ({ scope, folder }: Destination, context: DiscoveryContext) =>
  scope === "user" ? codexHome(context) : join(folder, ".codex");

export const migrate: Migrator = {
  file: (destination, context) =>
    destination.scope === "local" ? undefined : join(folderOf(destination, context), "hooks.json"),
  handler: ({ event, command, timeoutS, failClosed }) => commandHandler(event, command, timeoutS, failClosed),
  tools: TOOL_NAMES,
  actionKinds: { apply_patch: ["write", "edit", "delete"] },
  events: { Interrupt: { longestMs: 3000 }, SessionEnd: { longestMs: 3000 } },
  projectFolder: (folder, { gitRoot = folder }) =>
    folder === gitRoot ? PROJECT_FOLDER : `${PROJECT_FOLDER}/${quoteForAgent(relative(gitRoot, folder))}`,
  uncarried: (destination, context) =>
    destination.scope === "local" ? [] : commandRulesIn(folderOf(destination, context), context),
};
