import { join } from "node:path";
import type { Destination, DiscoveryContext, Migrator } from "@crosshook/core/adapter";
import { isSequential } from "../merge.ts";
import { geminiHome } from "../settings.ts";
import { TOOL_NAMES } from "./check.ts";
import { policiesIn } from "./install.ts";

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
  uncarried: (destination, context) =>
    destination.scope === "local" ? [] : policiesIn(folderOf(destination, context), context),
};
