import { join, relative } from "node:path";
import {
  asObject,
  asString,
  type Declaration,
  type DiscoveryContext,
  isInside,
  type Json,
  type JsonObject,
  snakeName,
  valueAt,
} from "@crosshook/core/adapter";
import { rulesFor } from "./events.ts";
import { codexHome, userConfig } from "./settings.ts";

export const UNREVIEWED = "Codex skips new and changed entries until you review them; do that with /hooks in Codex";
export const UNTRUSTED_FOLDER = "Codex has not been told to trust this project";

const DEFAULT_CONTEXT_TOKENS = 2500;

/** The user's record of a hook, which Codex finds by the hook's file and its position there. */
function recordOf({ source, event, path = [] }: Declaration, context: DiscoveryContext): JsonObject {
  const { plugin, file } = source;
  const { home, env } = context;
  // Codex spells the home folder as HOME does, links included.
  const spelled = isInside(home, file) && env.HOME ? join(env.HOME, relative(home, file)) : file;
  const places = plugin ? [`${plugin.name}:${relative(plugin.root, file)}`] : [file, spelled];
  const records = places.map((place) =>
    valueAt(userConfig(context)?.value, [
      "hooks",
      "state",
      `${place}:${snakeName(event)}:${path.at(-3)}:${path.at(-1)}`,
    ]),
  );
  return asObject(records.find(Boolean));
}

/** The hash under which Codex remembers that the user has reviewed a command hook. */
export function hashOf({ event, entry, matcherText, timeoutMs }: Declaration): string {
  const limit = entry.additionalContextLimit ?? DEFAULT_CONTEXT_TOKENS;
  // The keys are in sorted order, which the hash depends on.
  const handler: Record<string, Json | undefined> = {
    additionalContextLimit: limit === DEFAULT_CONTEXT_TOKENS || !rulesFor(event).context ? undefined : limit,
    async: entry.async === true,
    command: entry.command,
    onFailure: entry.onFailure === "block" ? "block" : undefined,
    statusMessage: asString(entry.statusMessage),
    timeout: timeoutMs / 1000,
    type: entry.type,
  };
  const matcher = rulesFor(event).matchOn ? matcherText : undefined;
  const text = JSON.stringify({ event_name: snakeName(event), hooks: [handler], matcher });
  return `sha256:${process.getBuiltinModule("node:crypto").createHash("sha256").update(text).digest("hex")}`;
}

export function trustsFolder(folder: string, context: DiscoveryContext): boolean {
  const levels = [folder, context.gitRoot ?? folder].map((path) =>
    valueAt(userConfig(context)?.value, ["projects", path, "trust_level"]),
  );
  return levels.find(Boolean) === "trusted";
}

/** Applies what the user's `config.toml` says of a hook. Codex's two gates bind Codex alone; its off switch binds all. */
export function applyReview(hook: Declaration, context: DiscoveryContext): void {
  const { enforced, project } = hook.source;
  if (enforced) return;
  const { enabled, trusted_hash: hash } = recordOf(hook, context);
  if (enabled === false) {
    const why = `it is switched off under [hooks.state] in ${join(codexHome(context), "config.toml")}`;
    hook.inactive ??= { state: "disabled", why };
  }
  // Loading node:crypto takes milliseconds, and to another agent's events it is no matter what Codex would skip.
  const compares = (context.host ?? "codex") === "codex" && hook.handler.type === "command";
  if (project && !trustsFolder(project, context)) hook.ignoredByAgent ??= UNTRUSTED_FOLDER;
  else if (!hash || (compares && hash !== hashOf(hook))) hook.ignoredByAgent ??= UNREVIEWED;
}
