import { atSubagentStop, type Embedding } from "../adapter.ts";

export const embedding: Embedding = {
  startsInBackground: true,
  homeVariable: "GROK_HOME",
  idleMs: (env) => Number(env.GROK_IDLE_NOTIFICATION_DELAY_MS) || undefined,
  frontMatter: (hooks, of) => (of === "subagent" ? atSubagentStop(hooks, "Stop", "SubagentStop") : hooks),
};
