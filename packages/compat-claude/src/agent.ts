import type { Agent } from "@crosshook/core/adapter";
import { decode, recognises } from "./decode.ts";
import { abilities, reply } from "./reply.ts";
import { claudeTools } from "./tools.ts";

/** Claude Code as a caller of hooks. */
export const claudeAgent: Agent = {
  format: "claude",
  title: "Claude Code",
  host: { recognises, decode, tools: claudeTools, abilities, reply, projectVariable: "CLAUDE_PROJECT_DIR" },
};
