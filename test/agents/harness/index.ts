import type { Host } from "./host.ts";
import { claude } from "./hosts/claude.ts";
import { codex } from "./hosts/codex.ts";
import { cursor } from "./hosts/cursor.ts";
import { gemini } from "./hosts/gemini.ts";
import { grok } from "./hosts/grok.ts";

export { createScratch, type Scratch } from "../../support/scratch.ts";
export type { Host, HostName, RunOptions, RunResult, Step } from "./host.ts";
export { CLAUDE_MODEL, claudeEnv, startClaudeModel } from "./hosts/claude.ts";
export { agentPaths, installAgents } from "./install.ts";
export { enterIsolation, runIsolated } from "./isolate.ts";
export { claude, codex, cursor, gemini, grok };

export const hosts: Host[] = [claude, grok, cursor, codex, gemini];
