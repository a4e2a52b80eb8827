import type { Adapter } from "@crosshook/core/adapter";
import { read } from "./answer.ts";
import { decode, recognises } from "./decode.ts";
import { parseGeminiHooks } from "./entries.ts";
import { invoke } from "./invoke.ts";
import { chain, reconcile, serial } from "./merge.ts";
import { present, presentOwn } from "./payload.ts";
import { abilities, reply } from "./reply.ts";
import { discoverGemini } from "./sources.ts";
import { geminiTools } from "./tools.ts";

/** The format of Google's Gemini CLI. */
export const gemini: Adapter = {
  contract: 1,
  format: "gemini",
  title: "Gemini CLI",
  discover: discoverGemini,
  parse: parseGeminiHooks,
  dialect: { limits: { context: 65_536 }, serial, chain, present, presentOwn, invoke, read, reconcile },
  host: { recognises, decode, tools: geminiTools, abilities, reply, projectVariable: "GEMINI_PROJECT_DIR" },
  manage: async () => (await import("./manage/index.ts")).management,
};
