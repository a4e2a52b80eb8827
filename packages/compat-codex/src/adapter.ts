import type { Adapter } from "@crosshook/core/adapter";
import { read } from "./answer.ts";
import { decode, recognises } from "./decode.ts";
import { parseCodexHooks } from "./entries.ts";
import { invoke } from "./invoke.ts";
import { present, presentOwn } from "./payload.ts";
import { abilities, reply } from "./reply.ts";
import { discoverCodex } from "./sources.ts";
import { codexTools } from "./tools.ts";

/** The format of OpenAI's Codex CLI. */
export const codex: Adapter = {
  contract: 1,
  format: "codex",
  title: "Codex",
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
  host: { recognises, decode, tools: codexTools, abilities, reply },
  manage: async () => (await import("./manage/index.ts")).management,
};
