import type { Agent } from "../adapter.ts";
import { decode } from "./decode.ts";
import { abilities, reply } from "./reply.ts";
import { grokTools } from "./tools.ts";

/** Grok as a caller of hooks. */
export const grokAgent: Agent = {
  format: "grok",
  title: "Grok",
  host: {
    recognises: (payload) => "hookEventName" in payload || "workspaceRoot" in payload,
    decode,
    tools: grokTools,
    abilities,
    reply,
    sharesTrust: true,
    projectVariable: "GROK_WORKSPACE_ROOT",
  },
};
