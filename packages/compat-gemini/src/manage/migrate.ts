import { join } from "node:path";
import type { Destination, DiscoveryContext, Migrator } from "@crosshook/core/adapter";
import { isSequential } from "../merge.ts";
import { geminiHome } from "../settings.ts";
import { TOOL_NAMES } from "./check.ts";

const folderOf = ({ scope, folder }: Destination, context: DiscoveryContext) =>
  scope === "user" ? geminiHome(context) : join(folder, ".gemini");

export const migrate: Migrator = {
  file: (destination, context) =>
    destination.scope === "local" ? undefined : join(folderOf(destination, context), "settings.json"),
  handler: ({ command, timeoutS }) => ({ type: "command", command, timeout: timeoutS * 1000 }),
  tools: TOOL_NAMES,
  // With `auto` it comes before every request to the model.
  events: { PreCompress: { matcher: "manual" } },
  losses: (hook) => (isSequential(hook) ? ["it no longer waits for the hooks before it, nor sees their rewrites"] : []),
  uncarried(destination, context) {
    const folder = join(folderOf(destination, context), "policies");
    const names = destination.scope === "local" ? [] : context.files.names(folder);
    const message = "Gemini CLI's policies are not hooks and do not carry over: set them in the other agent too.";
    return names.filter((name) => name.endsWith(".toml")).map((name) => ({ file: join(folder, name), message }));
  },
};
