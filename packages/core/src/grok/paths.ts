import { join, resolve } from "node:path";
import type { DiscoveryContext, Env, Files } from "../adapter.ts";

export function grokHome({ home, env }: { home: string; env: Env }): string {
  return env.GROK_HOME ? resolve(env.GROK_HOME) : join(home, ".grok");
}

/** The lines of one of Grok's list files, without blanks and comments. */
export function linesOf(path: string, files: Files): string[] {
  const lines = files.text(path)?.split(/[\r\n]+/) ?? [];
  return lines.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
}

export function configFile(user: { home: string; env: Env }): string {
  return join(grokHome(user), "config.toml");
}

/** The file that holds the bridge's entries, in Grok's home or in a project's `.grok`. */
export function bridgeFile(folder: string): string {
  return join(folder, "hooks", "crosshook.json");
}

export function disabledHooksFile(user: { home: string; env: Env }): string {
  return join(grokHome(user), "disabled-hooks");
}

export function hookPathsFile(user: { home: string; env: Env }): string {
  return join(grokHome(user), "hooks-paths");
}

/** The hook files and folders that the user has added. */
export function customPaths(context: DiscoveryContext): string[] {
  return linesOf(hookPathsFile(context), context.files).filter((line) => line.startsWith("/"));
}

/** Reads one of Grok's on-or-off environment variables. */
export function switchIn(value: string | undefined): boolean | undefined {
  const word = value?.trim().toLowerCase();
  return word === "0" || word === "false" ? false : word === "1" || word === "true" ? true : undefined;
}
