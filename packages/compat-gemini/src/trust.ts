import { dirname, join, resolve } from "node:path";
import { type DiscoveryContext, isInside } from "@crosshook/core/adapter";
import { geminiHome } from "./settings.ts";

/** Whether Gemini's own store trusts a folder. The longest rule that covers it decides. */
function storeTrusts(folder: string, context: DiscoveryContext): boolean {
  const file = context.env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(geminiHome(context), "trustedFolders.json");
  const [decisive] = Object.entries(context.files.document(file)?.value ?? {})
    .filter(([path, level]) => isInside(resolve(level === "TRUST_PARENT" ? dirname(path) : path), folder))
    .sort(([a], [b]) => b.length - a.length);
  return decisive?.[1] === "TRUST_FOLDER" || decisive?.[1] === "TRUST_PARENT";
}

/**
 * `--skip-trust` runs the user's hooks and not the project's. To a hook it looks like the variable that does load them,
 * so then only the store shows that the project's hooks run.
 */
export function mayHaveSkippedTrust(context: DiscoveryContext): boolean {
  const { env, host, start } = context;
  return host === "gemini" && env.GEMINI_CLI_TRUST_WORKSPACE === "true" && !storeTrusts(start, context);
}
