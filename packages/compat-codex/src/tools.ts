import {
  type Action,
  asString,
  type EventContext,
  type HostTools,
  hostTools,
  lazy,
  lookUp,
  mcpActions,
  type ShownTool,
  showAs,
  showOwnTool,
  showWhole,
  startOf,
  type ToolRow,
  type ToolTable,
  toAction,
} from "@crosshook/core/adapter";
import { AGENT_TYPES } from "./events.ts";
import { patchActions, wrappedPatchActions } from "./patch.ts";
import { changePatch, changesFromPatch, type FileAction, patchOf } from "./rewrite.ts";

const BASH: ToolRow = { kind: "shell", fields: { command: "command" }, required: ["command"] };
const SPAWN_AGENT: ToolRow = {
  kind: "subagent",
  fields: { message: "prompt", agent_type: "type", model: "model" },
  spellings: { type: AGENT_TYPES },
};

export const CODEX_TOOLS: ToolTable = {
  Bash: BASH,
  spawn_agent: SPAWN_AGENT,
  view_image: { kind: "read", fields: { path: "path" }, required: ["path"] },
};

/** The other names by which a matcher selects a tool. */
export const ALIASES: Readonly<Record<string, readonly string[]>> = {
  apply_patch: ["Edit", "Write"],
  spawn_agent: ["Agent"],
};

export function toolSubjects(name: string): string[] {
  return [name, ...(lookUp(ALIASES, name) ?? [])];
}

const NO_PATCH = 'it lacks a "command" that holds a patch';

function showPatch(action: FileAction, cwd: string): ShownTool {
  return {
    name: "apply_patch",
    input: lazy(() => ({ command: patchOf(action, cwd) })),
    changes: ({ command }) =>
      typeof command === "string" ? changesFromPatch(action, command, cwd) : { fault: NO_PATCH },
  };
}

/** The Codex tool that an action is shown as. */
export function showAction(action: Action, { event }: EventContext): ShownTool | undefined {
  const cwd = startOf(event.session);
  switch (action.kind) {
    case "shell":
      return showAs("Bash", BASH, () => action, cwd);
    case "write":
    case "edit":
    case "delete":
      return showPatch(action, cwd);
    case "subagent":
      return showAs("spawn_agent", SPAWN_AGENT, () => action, cwd);
    case "mcp":
      return showWhole(`mcp__${action.server}__${action.tool}`, "arguments", action.arguments);
    case "other":
      // A tool that merely shares a name with one of Codex's is not what a hook approves under that name.
      return showWhole(action.name, "input", action.input, action.name in { ...CODEX_TOOLS, ...ALIASES });
    default:
      // Codex has no tool to read, search or fetch with, so the call keeps the host's name and input.
      return showOwnTool(event);
  }
}

const byTable = hostTools(
  (name) => lookUp(CODEX_TOOLS, name),
  (name, input, cwd) => {
    const command = asString(input.command) ?? "";
    if (name === "Bash") return [toAction(BASH, input, cwd), ...wrappedPatchActions(command, cwd)];
    const actions = name === "apply_patch" ? patchActions(command, cwd) : [];
    return actions.length > 0 ? actions : mcpActions(name, input);
  },
);

export const codexTools: HostTools = {
  actions: byTable.actions,
  apply(call, actionIndex, changes) {
    if (Object.keys(changes).length === 0) return { value: call.input };
    if (call.name === "Bash" && actionIndex > 0) return { fault: "the patch is inside a shell command" };
    if (call.name !== "apply_patch" || call.actions[0]?.kind === "other")
      return byTable.apply(call, actionIndex, changes);
    const { value: command, fault } = changePatch(asString(call.input.command) ?? "", actionIndex, changes);
    return command === undefined ? { fault } : { value: { ...call.input, command } };
  },
  check(call, input) {
    return call.name === "apply_patch" && typeof input.command !== "string" ? NO_PATCH : byTable.check(call, input);
  },
};
