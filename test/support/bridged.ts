import { existsSync, readdirSync } from "node:fs";
import { type CliOptions, crosshook, crosshookJson } from "./cli.ts";
import { filledIn, fixture } from "./fixtures.ts";
import { grouped } from "./hook-files.ts";
import type { Scratch } from "./scratch.ts";
import { scratchForTest } from "./scratch-for-test.ts";

/** Each agent's captured payload for a moment of a session, as its event and, after a slash, its variant. */
const MOMENTS = {
  claude: ["SessionStart", "UserPromptSubmit", "PreToolUse/Bash", "PostToolUse/Bash", "Stop", "SessionEnd"],
  cursor: ["sessionStart", "beforeSubmitPrompt", "preToolUse/Shell", "postToolUse/Shell", "stop", "sessionEnd"],
  grok: [
    "SessionStart",
    "UserPromptSubmit",
    "PreToolUse/run_terminal_command",
    "PostToolUse/run_terminal_command",
    "Stop",
    "SessionEnd",
  ],
  codex: [
    "SessionStart/startup",
    "UserPromptSubmit/default",
    "PreToolUse/Bash",
    "PostToolUse/Bash",
    "Stop/default",
    "SessionEnd/default",
  ],
  gemini: [
    "SessionStart/startup",
    "BeforeAgent/default",
    "BeforeTool/run_shell_command",
    "AfterTool/run_shell_command",
    "AfterAgent/default",
    "SessionEnd/default",
  ],
};
const MOMENT_NAMES = ["start", "prompt", "before", "after", "stop", "end"];

export type HostName = keyof typeof MOMENTS;
export const HOSTS = Object.keys(MOMENTS) as HostName[];

/** A captured payload with `fields` replaced, also where it spells them in camelCase as well. */
export function payloadOf(scratch: Scratch, host: HostName, moment: string, fields: object = {}) {
  const [event = "", variant] = (MOMENTS[host][MOMENT_NAMES.indexOf(moment)] ?? moment).split("/");
  const captured = fixture(`payloads/${host}`).events[event];
  const payload = filledIn(variant ? captured[variant] : captured, scratch);
  const usual = host === "grok" ? { session_id: "session-1", permission_mode: "default" } : {};
  for (const [key, value] of Object.entries({ ...usual, ...fields })) {
    const camel = key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    Object.assign(payload, { [key]: value }, camel in payload && { [camel]: value });
  }
  return payload;
}

/** A scratch home in which `host` calls the bridge. */
export function under(host: HostName, scratch: Scratch = scratchForTest()) {
  const sessions = scratch.path("~/.local/state/crosshook/sessions");
  const variables = { claude: { CLAUDE_PROJECT_DIR: scratch.project } }[host as string];
  // Grok's and Claude's files and answers are alike, so one of the two is foreign to every host.
  const [hookFile, projectFile] =
    host === "claude"
      ? ["~/.grok/hooks/mine.json", ".grok/hooks/ours.json"]
      : ["~/.claude/settings.json", ".claude/settings.json"];

  async function send(input: string | object, options: CliOptions & { args?: string[] } = {}) {
    const args = ["run", "--host", host, ...(options.args ?? [])];
    const result = await crosshook(scratch, args, { ...options, input, env: { ...variables, ...options.env } });
    return { ...result, reply: JSON.parse(result.stdout || "{}") };
  }
  return {
    ...scratch,
    hookFile,
    projectFile,
    /** Saves the user's foreign hooks: handlers by event. */
    hooks(events: Record<string, (string | object)[]>, file = hookFile) {
      const lists = Object.entries(events).map(([event, handlers]) => grouped(event, handlers).hooks);
      scratch.write(file, { hooks: Object.assign({}, ...lists) });
    },
    send,
    at: (moment: string, fields?: object, options?: Parameters<typeof send>[1]) =>
      send(payloadOf(scratch, host, moment, fields), options),
    log: async (...args: string[]) => (await crosshookJson(scratch, ["log", ...args])).events,
    sessions: () => (existsSync(sessions) ? readdirSync(sessions).map((name) => `${sessions}/${name}`) : []),
    /** How many lines hooks have added to a file in the home folder. */
    lines: (name: string) => (scratch.read(`~/${name}`) ?? "").split("\n").length - 1,
  };
}

/** The reason in a reply that refuses a tool call in this host's terms. */
export function denialIn(host: HostName, reply): string | undefined {
  if (host === "cursor") return reply.permission === "deny" ? reply.user_message : undefined;
  if (host === "grok" || host === "gemini") return reply.decision === "deny" ? reply.reason : undefined;
  const { permissionDecision, permissionDecisionReason } = reply.hookSpecificOutput ?? {};
  return permissionDecision === "deny" ? permissionDecisionReason : undefined;
}

export const contextIn = (host: HostName, reply): string | undefined =>
  host === "cursor" ? reply.additional_context : reply.hookSpecificOutput?.additionalContext;

/** What a reply tells the user. Under Cursor only the model can pass it on. */
export const noticeIn = (host: HostName, reply): string | undefined =>
  host === "cursor" ? reply.additional_context : reply.systemMessage;

/** The reason in a reply that keeps the agent from stopping. */
export function followUpIn(host: HostName, reply): string | undefined {
  if (host === "cursor") return reply.followup_message;
  return reply.decision === (host === "gemini" ? "deny" : "block") ? reply.reason : undefined;
}
