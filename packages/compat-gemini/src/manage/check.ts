import { type CheckedEvent, type Checker, strayFilesIn } from "@crosshook/core/adapter";
import { HOW_TO_REFUSE } from "../answer.ts";
import { END_REASONS, GEMINI_EVENTS, type GeminiEvent } from "../events.ts";
import { OTHER_FOLDER, TRUST_IN_DOUBT } from "../sources.ts";
import { GEMINI_TOOLS } from "../tools.ts";
import { flawLine, geminiFolders } from "./install.ts";

/** The tools that stand for no kind of action. */
const OTHER_TOOLS = `write_todos activate_skill enter_plan_mode exit_plan_mode ask_user update_topic
  list_background_processes read_background_output complete_task`.split(/\s+/);

export const TOOL_NAMES: readonly string[] = [...Object.keys(GEMINI_TOOLS), ...OTHER_TOOLS];

const VALUES: Readonly<Record<string, CheckedEvent["matches"]>> = {
  tool_name: "tool",
  source: ["startup", "resume", "clear"],
  trigger: ["manual", "auto"],
  reason: END_REASONS,
};

function describe(event: string, { matchOn, refusal }: GeminiEvent): CheckedEvent {
  return {
    matches: matchOn === undefined ? undefined : VALUES[matchOn],
    howToRefuse: refusal && HOW_TO_REFUSE,
    loopFlag: event === "AfterAgent" ? "stop_hook_active" : undefined,
  };
}

export const check: Checker = {
  events: Object.fromEntries(Object.entries(GEMINI_EVENTS).map(([event, rules]) => [event, describe(event, rules)])),
  keys: { group: ["matcher", "sequential", "hooks"], handler: ["type", "command", "timeout", "env"] },
  timeoutUnit: "milliseconds",
  tools: Object.fromEntries(TOOL_NAMES.map((name) => [name, []])),
  mcp: { pattern: /^mcp_[^_].*_./, example: "mcp_server_tool" },
  // With braces it is left to the shell. Without, Gemini adds quotes of its own inside the double ones.
  projectFolder: '"${GEMINI_PROJECT_DIR}"',
  fields: ["mcp_context", "original_request_name", "llm_request", "llm_response"],
  refusals: () => [
    { key: "decision", answer: { decision: "deny", reason: "No" } },
    { key: "continue", answer: { continue: false } },
  ],
  idleAnswerKeys: {
    updatedInput: { unless: "tool_input", remedy: 'Write "tool_input", with the whole new input.' },
    additionalContext: { unless: "hookSpecificOutput", remedy: 'Put it inside "hookSpecificOutput".' },
  },
  strayFiles: strayFilesIn(
    geminiFolders,
    ["hooks.json", "hooks/hooks.json", "settings.local.json", "settings.jsonc"],
    "settings.json",
  ),
  ignoring(why, { document, source }) {
    if (why === OTHER_FOLDER || why === TRUST_IN_DOUBT) return { kind: "harmless" };
    if (!document || source.plugin) return undefined;
    return { kind: "flaw", remedy: "Remove it; comments may stay.", line: flawLine(document) };
  },
};
