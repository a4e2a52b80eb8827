import { asString, type HookEvent, type Stage, type ToolCall, toolOf } from "@crosshook/core/adapter";

/** A gate's verdict holds only for what was judged: one of Cursor's own hooks may rewrite the call in between. */
const judged = ({ id, name, input }: ToolCall) => JSON.stringify([id, name, input.command ?? input.file_path]);

const mcpCall = ({ id, name, input }: ToolCall) => id ?? JSON.stringify([name, input]);

function withServer(event: HookEvent, server: string): HookEvent {
  if (!("tool" in event)) return event;
  const actions = event.tool.actions.map((action) => (action.kind === "mcp" ? { ...action, server } : action));
  return { ...event, tool: { ...event.tool, actions } };
}

/**
 * Cursor raises a generic and a per-action event on each side of a call. Hooks run at the generic one, which can rewrite
 * and add context. But only the shell's own gate can ask, and only the MCP events name the server.
 */
export function stage(event: HookEvent): Stage | undefined {
  const tool = toolOf(event);
  if (!tool) return undefined;
  const [action] = tool.actions;
  const server = action?.kind === "mcp" ? action.server : undefined;
  switch (event.origin?.event) {
    case "preToolUse":
      if (server !== undefined) return { call: mcpCall(tool), leaveTo: "beforeMCPExecution" };
      if (tool.name === "Shell") return { call: judged(tool), next: { event: "beforeShellExecution", asks: true } };
      return tool.name === "Read" ? { call: judged(tool), next: { event: "beforeReadFile" } } : undefined;
    case "beforeShellExecution":
    case "beforeReadFile":
      return { call: judged(tool), repeats: true };
    case "beforeMCPExecution":
      return { call: mcpCall(tool), note: { server } };
    case "afterShellExecution":
    case "afterMCPExecution":
    case "afterFileEdit":
      return { call: "", leaveTo: "postToolUse" };
    default:
      if (server === undefined) return undefined;
      return { call: mcpCall(tool), complete: (note) => withServer(event, asString(note.server) ?? "") };
  }
}
