import { readdirSync } from "node:fs";
import { createHooks, type Hooks, type HooksOptions } from "@crosshook/sdk";
import { bareEnv, type Scratch } from "../../test/support/scratch.ts";

export interface Trial {
  scratch: Scratch;
  seed: number;
  /** The short version is smaller, and asserts nothing that depends on the machine's speed. */
  short: boolean;
}

/** It throws if the engine falls short, and else says what it saw. */
export type Scenario = (trial: Trial) => Promise<string>;

export function engineIn({ home, project, tmp }: Scratch, options: HooksOptions = {}): Promise<Hooks> {
  return createHooks({ cwd: project, env: bareEnv(home), systemRoot: tmp, onReport() {}, ...options });
}

export const openDescriptors = (): number => readdirSync("/dev/fd").length;

/** Claude's hooks before a tool, by the tool's name. */
export function writeHooks(scratch: Scratch, byMatcher: Record<string, object[]>): void {
  const groups = Object.entries(byMatcher).map(([matcher, hooks]) => ({
    matcher,
    hooks: hooks.map((hook) => ({ type: "command", ...hook })),
  }));
  scratch.write("~/.claude/settings.json", { hooks: { PreToolUse: groups } });
}
