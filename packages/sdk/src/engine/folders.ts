import { isAbsolute, join } from "node:path";
import type { User } from "@crosshook/core";

/** A relative value counts as unset, as the XDG specification says. It would lead into the project. */
function baseFolder({ home, env }: User, variable: string, fallback: string): string {
  const value = env[variable];
  return join(value && isAbsolute(value) ? value : join(home, fallback), "crosshook");
}

/** Where crosshook keeps its log and what outlives one call. */
export function stateFolder(user: User): string {
  return baseFolder(user, "XDG_STATE_HOME", ".local/state");
}

export function configFile(user: User): string {
  return join(baseFolder(user, "XDG_CONFIG_HOME", ".config"), "config.json");
}
