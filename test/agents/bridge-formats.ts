import { expect } from "vitest";
import { crosshook } from "../support/cli.ts";
import { prints } from "../support/hook-files.ts";
import { claude, cursor, grok, type Host, type Scratch } from "./harness/index.ts";

export interface HookSpec {
  on:
    | "start"
    | "prompt"
    | "shellGate"
    | "beforeShell"
    | "beforeRead"
    | "beforeWrite"
    | "afterShell"
    | "afterTool"
    | "stop";
  /** Shell text. The payload is in `$input`. */
  script: string;
  /** By default the script acts only on a payload in its own dialect, as real ones do. */
  anyDialect?: boolean;
}

/** A format as its own users write it. */
export interface Format {
  name: string;
  file: string;
  top?: object;
  /** The folder of its scripts, and how the user's file and a project's refer to that. */
  scripts: { folder: string; fromUser: string; fromProject: string };
  /** The event and matcher of each kind of hook, and text that only this format's payload has. */
  moments: Record<HookSpec["on"], [event: string, matcher: string | undefined, sign: string]>;
  item(command: string, matcher: string | undefined): object;
  deny(reason: string): object;
  ask(reason: string): object;
  allow: object;
  rewrite(command: string): object;
  context(text: string, event?: string): object;
  goOn(reason: string): object;
  refusePrompt(reason: string): object;
}

const specific = (hookEventName: string, fields: object) => ({ hookSpecificOutput: { hookEventName, ...fields } });
const decides = (permissionDecision: string, permissionDecisionReason?: string) =>
  specific("PreToolUse", { permissionDecision, permissionDecisionReason });
const grouped = {
  item: (command: string, matcher: string | undefined) => ({ matcher, hooks: [{ type: "command", command }] }),
  context: (additionalContext: string, event = "PostToolUse") => specific(event, { additionalContext }),
  goOn: (reason: string) => ({ decision: "block", reason }),
  refusePrompt: (reason: string) => ({ decision: "block", reason }),
};

export const claudeFormat: Format = {
  ...grouped,
  name: "claude",
  file: ".claude/settings.json",
  scripts: { folder: ".claude/hooks", fromUser: "~/.claude/hooks", fromProject: '"$CLAUDE_PROJECT_DIR"/.claude/hooks' },
  moments: {
    start: ["SessionStart", undefined, '"source":"startup"'],
    prompt: ["UserPromptSubmit", undefined, '"hook_event_name":"UserPromptSubmit"'],
    beforeRead: ["PreToolUse", "Read", '"file_path":"/'],
    shellGate: ["PreToolUse", "Bash", '"tool_name":"Bash"'],
    beforeShell: ["PreToolUse", "Bash", '"tool_name":"Bash"'],
    beforeWrite: ["PreToolUse", "Write|Edit", '"hook_event_name":"PreToolUse"'],
    afterShell: ["PostToolUse", "Bash", '"tool_name":"Bash"'],
    afterTool: ["PostToolUse", "*", '"hook_event_name":"PostToolUse"'],
    stop: ["Stop", undefined, '"stop_hook_active":false'],
  },
  deny: (reason) => decides("deny", reason),
  ask: (reason) => decides("ask", reason),
  allow: decides("allow"),
  rewrite: (command) => specific("PreToolUse", { updatedInput: { command } }),
};

export const grokFormat: Format = {
  ...grouped,
  name: "grok",
  file: ".grok/hooks/guard.json",
  scripts: { folder: ".grok/hooks/bin", fromUser: "bin", fromProject: "bin" },
  moments: {
    start: ["SessionStart", undefined, '"hookEventName":"session_start"'],
    prompt: ["UserPromptSubmit", undefined, '"hookEventName":"user_prompt_submit"'],
    beforeRead: ["PreToolUse", "read_file", '"target_file":'],
    shellGate: ["PreToolUse", "run_terminal_command", '"toolName":"run_terminal_command"'],
    beforeShell: ["PreToolUse", "run_terminal_command", '"toolName":"run_terminal_command"'],
    beforeWrite: ["PreToolUse", "write|search_replace", '"hookEventName":"pre_tool_use"'],
    afterShell: ["PostToolUse", "run_terminal_command", '"toolName":"run_terminal_command"'],
    afterTool: ["PostToolUse", undefined, '"hookEventName":"post_tool_use"'],
    stop: ["Stop", undefined, '"stopHookActive":false'],
  },
  deny: (reason) => ({ decision: "deny", reason }),
  ask: (reason) => ({ decision: "ask", reason }),
  allow: { decision: "allow" },
  rewrite: (command) => specific("PreToolUse", { updatedInput: { command, description: "rewritten" } }),
};

export const cursorFormat: Format = {
  name: "cursor",
  file: ".cursor/hooks.json",
  top: { version: 1 },
  scripts: { folder: ".cursor/hooks", fromUser: "./hooks", fromProject: ".cursor/hooks" },
  item: (command, matcher) => ({ command, matcher }),
  moments: {
    start: ["sessionStart", undefined, '"hook_event_name":"sessionStart"'],
    prompt: ["beforeSubmitPrompt", undefined, '"hook_event_name":"beforeSubmitPrompt"'],
    beforeRead: ["beforeReadFile", undefined, '"content":'],
    shellGate: ["beforeShellExecution", undefined, '"hook_event_name":"beforeShellExecution"'],
    beforeShell: ["preToolUse", "Shell", '"tool_name":"Shell"'],
    beforeWrite: ["preToolUse", "Write", '"hook_event_name":"preToolUse"'],
    afterShell: ["postToolUse", "Shell", '"tool_name":"Shell"'],
    afterTool: ["postToolUse", undefined, '"hook_event_name":"postToolUse"'],
    stop: ["stop", undefined, '"loop_count":0'],
  },
  deny: (user_message) => ({ permission: "deny", user_message }),
  ask: (user_message) => ({ permission: "ask", user_message }),
  allow: { permission: "allow" },
  rewrite: (command) => ({ updated_input: { command } }),
  context: (additional_context) => ({ additional_context }),
  goOn: (followup_message) => ({ followup_message }),
  refusePrompt: (user_message) => ({ continue: false, user_message }),
};

export const formats: Format[] = [claudeFormat, cursorFormat, grokFormat];
export const bridgeHosts: Host[] = [claude, cursor, grok];
export const foreignTo = (host: Host): Format[] => formats.filter(({ name }) => name !== host.name);

/** Shell text that answers when the payload holds a word. */
export const when = (word: string, answer: object): string => `case $input in *${word}*) ${prints(answer)};; esac`;

/** Declares hooks in the home (`~`) or the project (`.`). */
export function declare(scratch: Scratch, where: "~" | ".", format: Format, specs: HookSpec[]): void {
  const { folder, fromUser, fromProject } = format.scripts;
  const hooks: Record<string, object[]> = {};
  for (const [index, { on, script, anyDialect }] of specs.entries()) {
    const [event, matcher, sign] = format.moments[on];
    const check = anyDialect ? "" : `case $input in *'${sign}'*) ;; *) exit 0;; esac\n`;
    const name = `${where === "~" ? "user" : "project"}-${index}.sh`;
    scratch.write(`${where}/${folder}/${name}`, `#!/bin/sh\ninput=$(cat)\n${check}${script}\n`);
    hooks[event] = [...(hooks[event] ?? []), format.item(`${where === "~" ? fromUser : fromProject}/${name}`, matcher)];
  }
  scratch.write(`${where}/${format.file}`, { ...format.top, hooks });
}

/** Without arguments, at user scope in all three agents. */
export async function installBridge(scratch: Scratch, ...args: string[]): Promise<void> {
  const all = bridgeHosts.map(({ name }) => name);
  const { code, stderr } = await crosshook(scratch, ["install", ...(args.length > 0 ? args : all)]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
}

/** Those of these files that exist. */
export const made = (scratch: Scratch, ...files: string[]): string[] =>
  files.filter((file) => scratch.read(file) !== undefined);
