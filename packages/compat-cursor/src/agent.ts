import type { Agent } from "@crosshook/core/adapter";
import { decode } from "./decode.ts";
import { abilities, reply } from "./reply.ts";
import { stage } from "./stages.ts";
import { cursorTools } from "./tools.ts";

/** Cursor as a caller of hooks. */
export const cursorAgent: Agent = {
  format: "cursor",
  title: "Cursor",
  host: {
    recognises: (payload) => "cursor_version" in payload,
    decode,
    tools: cursorTools,
    abilities,
    reply,
    stage,
    countsLoops: true,
    mayImport: ({ source }) => /\/\.claude\/settings(\.local)?\.json$/.test(source.file),
    projectVariable: "CURSOR_PROJECT_DIR",
  },
};
