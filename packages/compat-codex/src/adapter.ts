import type { Adapter } from "@crosshook/core/adapter";
import { codexAgent } from "./agent.ts";
import { read } from "./answer.ts";
import { parseCodexHooks } from "./entries.ts";
import { invoke } from "./invoke.ts";
import { present, presentOwn } from "./payload.ts";
import { discoverCodex } from "./sources.ts";

/** The format of OpenAI's Codex CLI. */
export const codex: Adapter = {
  contract: 1,
  ...codexAgent,
  discover: discoverCodex,
  parse: parseCodexHooks,
  dialect: {
    failClosedBy: 'onFailure is "block"',
    limits: { context: 10_000 },
    contextPreview: 9000,
    previewKeepsEnd: true,
    present,
    presentOwn,
    invoke,
    read,
  },
  embedding: { homeVariable: "CODEX_HOME" },
  manage: async () => (await import("./manage/index.ts")).management,
};
