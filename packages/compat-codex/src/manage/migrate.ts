import { join } from "node:path";
import type { Destination, DiscoveryContext, Migrator } from "@crosshook/core/adapter";
import { codexHome } from "../settings.ts";
import { TOOL_NAMES } from "./check.ts";
import { commandHandler } from "./install.ts";

const folderOf = ({ scope, folder }: Destination, context: DiscoveryContext) =>
  scope === "user" ? codexHome(context) : join(folder, ".codex");

export const migrate: Migrator = {
  file: (destination, context) =>
    destination.scope === "local" ? undefined : join(folderOf(destination, context), "hooks.json"),
  handler: ({ event, command, timeoutS, failClosed }) => commandHandler(event, command, timeoutS, failClosed),
  tools: TOOL_NAMES,
  actionKinds: { apply_patch: ["write", "edit", "delete"] },
  uncarried(destination, context) {
    const folder = join(folderOf(destination, context), "rules");
    const names = destination.scope === "local" ? [] : context.files.names(folder);
    const message = "Codex's command rules are not hooks and do not carry over: set them in the other agent too.";
    return names.filter((name) => name.endsWith(".rules")).map((name) => ({ file: join(folder, name), message }));
  },
};
