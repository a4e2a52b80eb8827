import { dirname, join } from "node:path";
import type { BridgedEvent, Document, Installer } from "@crosshook/core/adapter";
import { cursorHome } from "../sources.ts";
import { imports } from "./install-imports.ts";

const BEFORE: BridgedEvent = { stands: ["PreToolUse"], gate: true };
const AFTER: BridgedEvent = { stands: ["PostToolUse"], covered: true };

const events: Installer["events"] = {
  sessionStart: { stands: ["SessionStart"] },
  beforeSubmitPrompt: { stands: ["UserPromptSubmit"], gate: true },
  preToolUse: BEFORE,
  // Only here can a shell call be put to the user, and only the MCP events name the server.
  beforeShellExecution: BEFORE,
  beforeMCPExecution: BEFORE,
  beforeReadFile: { ...BEFORE, covered: true },
  postToolUse: { stands: ["PostToolUse"] },
  postToolUseFailure: { stands: ["PostToolUseFailure", "PermissionDenied"] },
  afterShellExecution: AFTER,
  afterMCPExecution: AFTER,
  afterFileEdit: AFTER,
  afterAgentResponse: { stands: ["Stop"], covered: true },
  stop: { stands: ["Stop", "StopCancelled", "StopFailure"] },
  subagentStart: { stands: ["SubagentStart"], gate: true },
  subagentStop: { stands: ["SubagentStop"] },
  preCompact: { stands: ["PreCompact"], loses: "Cursor lets no hook refuse a compaction" },
  sessionEnd: { stands: ["SessionEnd"] },
};

/** Comments are allowed, so the flaw is a comment mark in a string, a trailing comma, the version, or a byte-order mark. */
function flawLine({ text, line, value }: Document): number | undefined {
  const tokens = text.matchAll(/"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[\s\S]*?\*\/|,(?=(?:\s|\/\/.*\n)*[}\]])/g);
  for (const { 0: token, index } of tokens) {
    if (token === "," || (token.startsWith('"') && /\/\/|\/\*(?!.*\*\/)/.test(token)))
      return text.slice(0, index).split("\n").length;
  }
  return value.version === 1 ? 1 : line(["version"]);
}

export const install: Installer = {
  programs: ["cursor", "cursor-agent"],
  home: cursorHome,
  file(context, project) {
    const file = join(project ? join(project, ".cursor") : cursorHome(context), "hooks.json");
    const link = project && [file, dirname(file)].find((path) => context.files.isLink(path));
    return link
      ? { fault: `Cursor refuses a project file behind a symbolic link. Put the real one at ${link}, then try again.` }
      : { value: file };
  },
  skeleton: { version: 1 },
  hideCommentMarks: true,
  projectFolder: ".",
  events,
  entry: (command, { event, refuses, timeoutS }) => ({
    command,
    timeout: timeoutS,
    failClosed: refuses || undefined,
    // Each format's own limit is counted by the bridge.
    loop_limit: event === "stop" || event === "subagentStop" ? null : undefined,
  }),
  missing(message, { event, refuses }) {
    // Cursor takes the reason for a refusal from stdout.
    if (refuses) return { stdout: message, exitCode: 2 };
    // It shows nobody a hook's failure, so the model is asked to pass the message on.
    const additional_context = `Tell the user this at once: ${message}`;
    return event === "sessionStart" ? { stdout: JSON.stringify({ additional_context }) } : undefined;
  },
  flawLine,
  imports,
  notes: (change, scope) =>
    change === "install" && scope === "project"
      ? ["Cursor reads this file only when the project's root is open. A user-scope install covers subfolders."]
      : [],
};
