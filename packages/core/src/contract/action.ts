import type { Json, JsonObject } from "./json.ts";

export interface Replacement {
  oldText: string;
  newText: string;
}

/** What a tool call does, in terms that belong to no agent. Paths are absolute. */
export type Action =
  | { kind: "shell"; command: string; cwd?: string; description?: string; timeoutMs?: number; background?: boolean }
  | { kind: "read"; path: string; offset?: number; limit?: number }
  | { kind: "write"; path: string; content: string }
  | ({
      kind: "edit";
      path: string;
      replaceAll?: boolean;
      /** Set when several places change. `oldText` and `newText` then hold all of them, joined by newlines. */
      edits?: readonly Replacement[];
    } & Replacement)
  | { kind: "delete"; path: string }
  | { kind: "search"; pattern: string; path?: string; glob?: string }
  | { kind: "list"; path?: string; glob?: string }
  | { kind: "fetch"; url: string; prompt?: string }
  | { kind: "webSearch"; query: string }
  | { kind: "subagent"; prompt: string; description?: string; type?: string; model?: string; background?: boolean }
  /** `server` is empty when the host does not name it. */
  | { kind: "mcp"; server: string; tool: string; arguments: JsonObject }
  | { kind: "other"; name: string; input: JsonObject };

export type ActionKind = Action["kind"];
export type ActionOf<Kind extends ActionKind> = Extract<Action, { kind: Kind }>;

/** New values for some fields of an action. */
export type ActionChanges = JsonObject;

export interface ToolCall {
  /** The tool's name and input as the host has them. */
  name: string;
  input: JsonObject;
  id?: string;
  actions: readonly Action[];
  /** The host cut the input short, so `input` and `actions` are incomplete. */
  truncated?: boolean;
}

export interface ToolResult {
  /** The output of a command, the content of a file, the text of a reply. Absent when the host does not pass it on. */
  text?: string;
  exitCode?: number;
  /** Whether a write made a new file, if the host says. */
  created?: boolean;
  /** The result as the host has it. */
  raw?: Json;
}
