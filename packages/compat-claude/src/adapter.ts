import type { Adapter } from "@crosshook/core/adapter";
import { read } from "./answer.ts";
import { decode, recognises } from "./decode.ts";
import { embedding } from "./embedding.ts";
import { parseClaudeHooks } from "./entries.ts";
import { exclude, invoke } from "./invoke.ts";
import { present, presentOwn } from "./payload.ts";
import { abilities, reply } from "./reply.ts";
import { discoverClaude } from "./sources.ts";
import { claudeTools } from "./tools.ts";

/** Claude Code's format. */
export const claude: Adapter = {
  contract: 1,
  format: "claude",
  title: "Claude Code",
  discover: discoverClaude,
  parse: parseClaudeHooks,
  dialect: {
    copyWins: "last",
    failClosedBy: 'onFailure is "block"',
    limits: { context: 10_000 },
    contextPreview: 2048,
    stopLimit: (env) => Number(env.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP) || 8,
    present,
    presentOwn,
    exclude,
    invoke,
    read,
  },
  embedding,
  host: { recognises, decode, tools: claudeTools, abilities, reply, projectVariable: "CLAUDE_PROJECT_DIR" },
  manage: async () => (await import("./manage/index.ts")).management,
};
