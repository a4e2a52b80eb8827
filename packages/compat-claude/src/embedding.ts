import { basename, dirname } from "node:path";
import {
  atSubagentStop,
  type Embedding,
  type JsonObject,
  joinTexts,
  type LinePlace,
  type Said,
} from "@crosshook/core/adapter";
import { hooksOfPlugin } from "./plugins.ts";
import { settingsFiles, switchedOffBy } from "./settings.ts";

function messageOf(said: Said, { id, session }: LinePlace, shown?: JsonObject): JsonObject {
  if (said.type === "prompt") return { role: "user", content: said.text };
  if (said.type === "result") {
    const block = { type: "tool_result", tool_use_id: said.id, content: said.text, is_error: said.failed };
    return { role: "user", content: [block] };
  }
  const isCall = said.type === "call";
  return {
    id,
    type: "message",
    role: "assistant",
    model: session.model ?? "",
    content: [isCall ? { ...said, ...shown, type: "tool_use" } : { type: "text", text: said.text }],
    stop_reason: isCall ? "tool_use" : "end_turn",
    usage: { input_tokens: 0, output_tokens: 0 },
  };
}

export const embedding: Embedding = {
  shellSetupFile: "CLAUDE_ENV_FILE",
  homeVariable: "CLAUDE_CONFIG_DIR",

  transcriptLine(said, place, shown) {
    const message = messageOf(said, place, shown);
    const { id, cwd, subagent } = place.session;
    return {
      type: message.role,
      uuid: place.id,
      parentUuid: place.previousId ?? null,
      timestamp: place.time.toISOString(),
      sessionId: subagent?.parentId ?? id,
      cwd,
      version: "",
      gitBranch: "",
      isSidechain: subagent !== undefined,
      message,
    };
  },

  frontMatter(hooks, of, context) {
    const off = switchedOffBy(settingsFiles(context).filter(({ counts }) => counts));
    const inactive = off && ({ state: "off", why: `disableAllHooks is set in ${off.file}` } as const);
    if (of === "subagent")
      return atSubagentStop(hooks, "Stop", "SubagentStop").map((hook) => ({ ...hook, inactive, once: false }));
    return hooks.map(({ source, ...hook }) => ({
      ...hook,
      inactive,
      source: { ...source, env: { CLAUDE_PLUGIN_ROOT: dirname(source.file) } },
    }));
  },

  plugin: (root, context) => hooksOfPlugin(`${basename(root)}@inline`, root, {}, settingsFiles(context), context),

  afterBackground({ hook, answer: { decision, reason, context, userMessage } }) {
    const wakes = hook.entry.asyncRewake === true && (decision === "deny" || decision === "block");
    return { text: joinTexts([wakes ? reason : undefined, context, userMessage]), wakes };
  },
};
