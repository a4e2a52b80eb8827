import type { Adapter } from "@crosshook/core/adapter";
import { geminiAgent } from "./agent.ts";
import { read } from "./answer.ts";
import { parseGeminiHooks } from "./entries.ts";
import { invoke } from "./invoke.ts";
import { chain, reconcile, serial } from "./merge.ts";
import { present, presentOwn } from "./payload.ts";
import { discoverGemini } from "./sources.ts";

/** The format of Google's Gemini CLI. */
export const gemini: Adapter = {
  contract: 1,
  ...geminiAgent,
  discover: discoverGemini,
  parse: parseGeminiHooks,
  dialect: {
    limits: { context: 65_536 },
    stopLimit: () => 100,
    serial,
    chain,
    present,
    presentOwn,
    invoke,
    read,
    reconcile,
  },
  embedding: { homeVariable: "GEMINI_CLI_HOME" },
  manage: async () => (await import("./manage/index.ts")).management,
};
