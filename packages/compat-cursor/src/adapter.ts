import { type Adapter, atSubagentStop } from "@crosshook/core/adapter";
import { cursorAgent } from "./agent.ts";
import { read, reconcile } from "./answer.ts";
import { parseCursorHooks } from "./entries.ts";
import { exclude, invoke, remember } from "./invoke.ts";
import { present, presentOwn } from "./payload.ts";
import { discoverCursor } from "./sources.ts";

/** Cursor's format. */
export const cursor: Adapter = {
  contract: 1,
  ...cursorAgent,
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
  manage: async () => (await import("./manage/index.ts")).management,
};
