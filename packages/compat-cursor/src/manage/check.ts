import {
  type CheckedEvent,
  type Checker,
  type Hook,
  type IdleOption,
  settingsFolders,
  strayFilesIn,
} from "@crosshook/core/adapter";
import { howToRefuse } from "../answer.ts";
import { CURSOR_EVENTS, type CursorEvent, isStop } from "../events.ts";
import { cursorHome } from "../sources.ts";
import { CURSOR_TOOLS, MCP_PREFIX, REWRITABLE } from "../tools.ts";

const NOT_IN_PRINT_MODE = ["beforeSubmitPrompt", "afterAgentResponse", "afterAgentThought", "stop"];

function matches({ match }: CursorEvent): CheckedEvent["matches"] {
  if (!match || "word" in match) return match && [match.word];
  return match.field === "tool_name" && !match.prefix ? "tool" : "text";
}

function describe(event: string, rules: CursorEvent): CheckedEvent {
  return {
    matches: matches(rules),
    howToRefuse: howToRefuse(event),
    loopFlag: isStop(event) ? "loop_count" : undefined,
    caveat: NOT_IN_PRINT_MODE.includes(event) ? `Cursor's CLI is reported not to raise ${event} with -p` : undefined,
  };
}

function idleOptions({ entry, event, failClosed, handler, document, source }: Hook): IdleOption[] {
  const idle: IdleOption[] = [];
  if (entry.failClosed && !failClosed) {
    const cause = `"failClosed" does nothing on ${event}, so a failure of this hook stops nothing.`;
    if (event !== "sessionStart") idle.push({ key: "failClosed", cause, remedy: "Remove it." });
  }
  const cut = handler.type === "command" && !source.plugin && /\/\*[^"\\]*?\*\//.exec(handler.command)?.[0];
  if (cut && document?.text.includes(cut)) {
    const cause = `Cursor takes ${cut} for a comment, and cuts it out of the command.`;
    idle.push({ key: "command", cause, remedy: "Write each of its slashes as \\/." });
  }
  return idle;
}

/** Cursor runs the hooks of Claude's settings as if they were its own. */
function importLosses({ source, event, entry, matcherText = "" }: Hook): string[] {
  const isTool = event.endsWith("ToolUse");
  return [
    "the script gets Cursor's payload and tool names",
    ...["if", "async", "onFailure"].filter((key) => entry[key]).map((key) => `"${key}" is ignored`),
    ...(!isTool && matcherText && matcherText !== "*" ? ["the matcher is ignored"] : []),
    ...(isTool && /[\^$]/.test(matcherText) ? ["the matcher is not translated"] : []),
    ...(source.scope === "user" ? ["it starts in ~/.claude"] : []),
    ...(event === "PreToolUse" ? ["an ask lets the tool run"] : []),
    ...(/Stop$|^PostToolUse$/.test(event) ? ["exit 2 does nothing"] : []),
  ];
}

export const check: Checker = {
  events: Object.fromEntries(Object.entries(CURSOR_EVENTS).map(([event, rules]) => [event, describe(event, rules)])),
  keys: { handler: ["type", "command", "prompt", "model", "timeout", "matcher", "failClosed", "loop_limit"] },
  timeoutUnit: "seconds",
  tools: Object.fromEntries(Object.keys({ ...CURSOR_TOOLS, ...REWRITABLE }).map((name) => [name, []])),
  mcp: { pattern: new RegExp(`^${MCP_PREFIX}`), example: `${MCP_PREFIX}tool` },
  variables: ["CURSOR_USER_EMAIL", "CURSOR_TRANSCRIPT_PATH", "CURSOR_CODE_REMOTE"],
  projectFolder: '"$CURSOR_PROJECT_DIR"',
  fields: `model_id model_params composer_mode url mcp_server_url git_branch error_message child_conversation_id
    parent_tool_call_id input_tokens output_tokens cache_read_tokens cache_write_tokens`.split(/\s+/),
  refusals: () => [
    { key: "permission", answer: { permission: "deny" } },
    { key: "continue", answer: { continue: false } },
    { key: "followup_message", answer: { followup_message: "Go on" } },
  ],
  answerKeys: { rewrite: ["updated_input"], context: ["additional_context"], replace: ["updated_mcp_tool_output"] },
  idleAnswerKeys: {
    userMessage: { unless: "user_message", remedy: 'Write "user_message".' },
    agentMessage: { unless: "user_message", remedy: 'Write "user_message", which is what the model reads.' },
  },
  strayFiles: strayFilesIn(
    settingsFolders(cursorHome, ".cursor"),
    ["hooks/hooks.json", "hooks.local.json", "hooks.jsonc", "settings.json"],
    "hooks.json",
  ),
  idleOptions,
  ignoring(why, { document }) {
    if (why.includes("only when that very folder")) return { kind: "harmless" };
    if (why.includes('"version"')) return { kind: "flaw", remedy: 'Add "version": 1 beside "hooks".' };
    if (!why.includes("inside a string")) return undefined;
    const strings = (line: string) => line.match(/"(?:\\.|[^"\\])*"/g) ?? [];
    const isCut = (line: string) => !/^\s*\/\//.test(line) && strings(line).some((text) => text.includes("//"));
    const line = (document?.text.split("\n").findIndex(isCut) ?? -1) + 1;
    return line ? { kind: "flaw", remedy: "Write the // on this line as \\/\\/.", line } : undefined;
  },
  limitsLoop: ({ entry }) => entry.loop_limit !== undefined && entry.loop_limit !== null,
  importLosses,
};
