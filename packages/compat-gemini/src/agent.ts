import type { Agent } from "@crosshook/core/adapter";
import { decode, recognises, turnOf } from "./decode.ts";
import { abilities, reply } from "./reply.ts";
import { geminiTools } from "./tools.ts";

/** Gemini CLI as a caller of hooks. */
export const geminiAgent: Agent = {
  format: "gemini",
  title: "Gemini CLI",
  host: { recognises, decode, tools: geminiTools, abilities, reply, turnOf, projectVariable: "GEMINI_PROJECT_DIR" },
};
