import { grouped, userGates } from "../test/support/hook-files.ts";
import { createScratch, type Scratch } from "../test/support/scratch.ts";

export const HOOK = "cat >/dev/null";

/** Agents run identical commands once, hence the comments. */
export const commands = (count: number, command: string = HOOK): string[] =>
  Array.from({ length: count }, (_, index) => `${command} # ${index}`);

export function writeGate(scratch: Scratch, format: "claude" | "grok", lines: string[]): void {
  if (lines.length > 0) scratch.write(userGates[format].file, grouped("PreToolUse", lines));
}

/** Claude hooks of which the first `matching` select a shell call. The rest have matchers, half of them regexes. */
export function writeMany(scratch: Scratch, count: number, matching: number): void {
  const groups = commands(count).map((command, index) => ({
    matcher: index < matching ? "Bash" : index % 2 ? `Tool${index}` : `mcp__server${index}__.*`,
    hooks: [{ type: "command", command }],
  }));
  scratch.write(userGates.claude.file, { hooks: { PreToolUse: groups } });
}

/** What Grok sends before a shell command, padded to about this size. */
export function grokPayload({ project }: Scratch, bytes = 1000): string {
  return JSON.stringify({
    hookEventName: "pre_tool_use",
    sessionId: "bench",
    cwd: project,
    workspaceRoot: project,
    timestamp: "2026-01-01T00:00:00Z",
    permissionMode: "default",
    toolName: "run_terminal_command",
    toolUseId: "call",
    toolInput: { command: "echo 'some words'\n".repeat((bytes - 300) / 19), description: "run" },
    toolInputTruncated: false,
  });
}

/** What Cursor sends before a shell command, of about 1 kB. */
export function cursorPayload({ project }: Scratch): string {
  return JSON.stringify({
    hook_event_name: "preToolUse",
    conversation_id: "bench",
    generation_id: "turn",
    cursor_version: "1.0.0",
    workspace_roots: [project],
    tool_name: "Shell",
    tool_use_id: "call",
    tool_input: { command: "echo 'some words'\n".repeat(37), cwd: "", timeout: 30_000 },
  });
}

const made: Scratch[] = [];
process.on("exit", () => {
  for (const scratch of made) scratch.remove();
});

/** A home and project that last as long as this process. */
export function scratchWith(write: (scratch: Scratch) => void): Scratch {
  const scratch = createScratch();
  made.push(scratch);
  write(scratch);
  return scratch;
}
