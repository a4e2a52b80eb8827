import type { Agent } from "@crosshook/core/adapter";
import { decode, recognises } from "./decode.ts";
import { abilities, reply } from "./reply.ts";
import { codexTools } from "./tools.ts";

/** Codex as a caller of hooks. */
export const codexAgent: Agent = {
  format: "codex",
  title: "Codex",
  host: { recognises, decode, tools: codexTools, abilities, reply },
};
