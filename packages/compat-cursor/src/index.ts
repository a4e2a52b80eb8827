import { type Adapter, atSubagentStop } from "@crosshook/core/adapter";
import { read, reconcile } from "./answer.ts";
import { decode } from "./decode.ts";
import { parseCursorHooks } from "./entries.ts";
import { exclude, invoke, remember } from "./invoke.ts";
import { present, presentOwn } from "./payload.ts";
import { abilities, reply } from "./reply.ts";
import { discoverCursor } from "./sources.ts";
import { stage } from "./stages.ts";
import { cursorTools } from "./tools.ts";

/** Cursor's format. */
export const cursor: Adapter = {
  contract: 1,
  format: "cursor",
  title: "Cursor",
  discover: discoverCursor,
  parse: parseCursorHooks,
  listItem: (handler, matcher) => ({ ...handler, matcher }),
  dialect: {
    rewriteWins: "first",
    failClosedBy: "failClosed is set",
    present,
    presentOwn,
    exclude,
    invoke,
    read,
    reconcile,
    remember,
  },
  embedding: {
    frontMatter: (hooks, of) => (of === "subagent" ? atSubagentStop(hooks, "stop", "subagentStop") : hooks),
  },
  host: {
    recognises: (payload) => "cursor_version" in payload,
    decode,
    tools: cursorTools,
    abilities,
    reply,
    stage,
    countsLoops: true,
    projectVariable: "CURSOR_PROJECT_DIR",
  },
  manage: async () => (await import("./manage/index.ts")).management,
};
