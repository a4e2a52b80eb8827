import { join } from "node:path";
import type { Action, EventBody } from "@crosshook/core";
import { sampleCall } from "@crosshook/core";

const SHELL: Action = { kind: "shell", command: "echo hello" };
const MCP: Action = { kind: "mcp", server: "server", tool: "tool", arguments: {} };

/** One harmless action of each kind, by what it does. The files in it need not exist. */
export function sampleActions(folder: string): Record<string, Action> {
  const path = join(folder, "sample.txt");
  return {
    "run a command": SHELL,
    "read a file": { kind: "read", path },
    "write a new file": { kind: "write", path, content: "hello\n" },
    "edit a file": { kind: "edit", path, oldText: "hello", newText: "goodbye" },
    "delete a file": { kind: "delete", path },
    "search in files": { kind: "search", pattern: "hello" },
    "list a folder": { kind: "list", path: folder },
    "fetch a page": { kind: "fetch", url: "https://example.com" },
    "search the web": { kind: "webSearch", query: "hello" },
    "start a subagent": { kind: "subagent", prompt: "Look around", type: "explore" },
    "call an MCP tool": MCP,
  };
}

/** The events of one call, by when they happen. */
export function sampleCallEvents(
  action: Action,
): Record<"before" | "asked" | "denied" | "after" | "failed", EventBody> {
  const tool = { name: action.kind, input: {}, id: "sample-call", actions: [action] };
  return {
    before: sampleCall(action),
    asked: { name: "PermissionRequest", tool },
    denied: { name: "PermissionDenied", tool },
    after: sampleCall(action, "hello\n"),
    failed: { name: "PostToolUseFailure", tool, error: "It did not work" },
  };
}

/** One sample of each event that formats share, by when it happens. */
export function sampleMoments(): Record<string, EventBody> {
  const [shell, mcp] = [sampleCallEvents(SHELL), sampleCallEvents(MCP)];
  const subagent = { type: "explore" };
  return {
    "a session starts": { name: "SessionStart", source: "startup" },
    "a prompt is sent": { name: "UserPromptSubmit", prompt: "Hello" },
    "before a command": shell.before,
    "before an MCP call": mcp.before,
    "the user would be asked": shell.asked,
    "a call was not permitted": shell.denied,
    "after a command": shell.after,
    "after a command that exited 1": { ...shell.failed, exitCode: 1 } as EventBody,
    "after an MCP call": mcp.after,
    "a tool failed": shell.failed,
    "a turn is complete": { name: "Stop", loopCount: 0, lastMessage: "Done." },
    "a turn failed": { name: "StopFailure", error: "unknown" },
    "a turn was interrupted": { name: "StopCancelled", reason: "user_interrupt" },
    "a subagent starts": { name: "SubagentStart", subagent },
    "a subagent is done": { name: "SubagentStop", subagent, loopCount: 0 },
    "before compaction": { name: "PreCompact", trigger: "manual" },
    "after compaction": { name: "PostCompact", trigger: "manual" },
    "a notification": { name: "Notification", type: "permission_prompt" },
    "a session ends": { name: "SessionEnd", reason: "other" },
  };
}
