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

export function disabledNames(context: DiscoveryContext): Set<string> {
  return new Set(linesOf(join(grokHome(context), "disabled-hooks"), context.files));
}

/** Reads one of Grok's on-or-off environment variables. */
export function switchIn(value: string | undefined): boolean | undefined {
  const word = value?.trim().toLowerCase();
  return word === "0" || word === "false" ? false : word === "1" || word === "true" ? true : undefined;
}
