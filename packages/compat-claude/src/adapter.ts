import type { Adapter } from "@crosshook/core/adapter";
import { claudeAgent } from "./agent.ts";
import { read } from "./answer.ts";
import { embedding } from "./embedding.ts";
import { parseClaudeHooks } from "./entries.ts";
import { exclude, invoke } from "./invoke.ts";
import { present, presentOwn } from "./payload.ts";
import { discoverClaude } from "./sources.ts";

/** Claude Code's format. */
export const claude: Adapter = {
  contract: 1,
  ...claudeAgent,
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
  manage: async () => (await import("./manage/index.ts")).management,
};
