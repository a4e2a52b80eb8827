import { resolve } from "node:path";
import type { Action, ActionChanges, ActionKind, ToolCall } from "../contract/action.ts";
import type { ShownTool } from "../contract/dialect.ts";
import type { HostTools } from "../contract/host.ts";
import type { Json, JsonObject, Result } from "../contract/json.ts";
import { isObject, keyOf, lazy, lookUp, sameJson } from "./values.ts";

/** How one tool's input spells an action. */
export interface ToolRow {
  kind: ActionKind;
  /** The action's field for each key of the input that has one. */
  fields: Readonly<Record<string, string>>;
  /** Keys that every input has, each with the value to show when the action lacks it. */
  always?: JsonObject;
  /** Keys without which the tool refuses an input. */
  required?: readonly string[];
  /** The tool's own spellings of a field's values, by the action's. */
  spellings?: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

export type ToolTable = Readonly<Record<string, ToolRow>>;

const BLANK_ACTIONS: Readonly<Record<ActionKind, JsonObject>> = {
  shell: { command: "" },
  read: { path: "" },
  write: { path: "", content: "" },
  edit: { path: "", oldText: "", newText: "" },
  delete: { path: "" },
  search: { pattern: "" },
  list: {},
  fetch: { url: "" },
  webSearch: { query: "" },
  subagent: { prompt: "" },
  mcp: { server: "", tool: "", arguments: {} },
  other: { name: "", input: {} },
};

export const isActionKind = (word: string): boolean => Object.hasOwn(BLANK_ACTIONS, word);

const FIELD_TYPES: Readonly<Record<string, string>> = {
  timeoutMs: "number",
  offset: "number",
  limit: "number",
  background: "boolean",
  replaceAll: "boolean",
  arguments: "object",
  input: "object",
};

/** Fields that change nothing of what a call does, so a host may lack them. */
const COSMETIC = new Set(["description"]);

function fits(field: string, value: Json | undefined): boolean {
  const type = FIELD_TYPES[field] ?? "string";
  return type === "object" ? isObject(value) : typeof value === type;
}

function fromWire(row: ToolRow, field: string, value: Json, cwd: string): Json {
  if (typeof value !== "string") return value;
  if (field === "path" || field === "cwd") return resolve(cwd, value);
  return keyOf(row.spellings?.[field] ?? {}, value) ?? value;
}

function toWire(row: ToolRow, field: string, value: Json | undefined): Json | undefined {
  const spellings = row.spellings?.[field];
  return spellings && typeof value === "string" ? (lookUp(spellings, value) ?? value) : value;
}

export function toAction(row: ToolRow, input: JsonObject, cwd: string): Action {
  const action: Record<string, Json | undefined> = { kind: row.kind, ...BLANK_ACTIONS[row.kind] };
  for (const key in row.fields) {
    const field = row.fields[key] as string;
    const value = input[key];
    if (value !== undefined && value !== "" && fits(field, value)) action[field] = fromWire(row, field, value, cwd);
  }
  return action as Action;
}

export function toInput(row: ToolRow, fields: JsonObject): JsonObject {
  const input: Record<string, Json | undefined> = {};
  for (const [key, field] of Object.entries(row.fields)) {
    const value = toWire(row, field, fields[field]) ?? row.always?.[key];
    if (value !== undefined) input[key] = value;
  }
  for (const [key, value] of Object.entries(row.always ?? {})) input[key] ??= value;
  return input;
}

/** Why a tool would refuse this input. */
export function checkInput(row: ToolRow, input: JsonObject): string | undefined {
  const missing = row.required?.find((key) => input[key] === undefined || input[key] === null);
  if (missing) return `it lacks "${missing}"`;
  for (const key in row.fields) {
    const value = input[key] ?? null;
    if (value !== null && !fits(row.fields[key] as string, value)) return `its "${key}" has the wrong type`;
  }
  return undefined;
}

/** What a rewrite changes. A key that it leaves out counts as unchanged, so the host keeps its own value. */
export function changesIn(row: ToolRow, shown: JsonObject, updated: JsonObject, cwd: string): Result<ActionChanges> {
  const fault = checkInput(row, updated);
  if (fault) return { fault };
  const changes: Record<string, Json> = {};
  for (const [key, value] of Object.entries(updated)) {
    if (value === undefined || value === null || sameJson(value, shown[key])) continue;
    const field = lookUp(row.fields, key);
    if (field) changes[field] = fromWire(row, field, value, cwd);
    else if (!COSMETIC.has(key)) return { fault: `"${key}" means nothing to this host` };
  }
  return { value: changes };
}

export function applyChanges(row: ToolRow, call: ToolCall, changes: ActionChanges): Result<JsonObject> {
  const input = { ...call.input };
  for (const [field, value] of Object.entries(changes)) {
    const key = keyOf(row.fields, field);
    if (key) input[key] = toWire(row, field, value);
    else if (!COSMETIC.has(field)) return { fault: `${call.name} has no "${field}" to change` };
  }
  return { value: input };
}

/** Shows the fields of an action as a call of the tool in `row`. They are worked out only if a hook runs. */
export function showAs(name: string, row: ToolRow, fields: () => object, cwd: string, disguised = false): ShownTool {
  const input = lazy(() => toInput(row, fields() as JsonObject));
  return { name, input, disguised, changes: (updated) => changesIn(row, input(), updated, cwd) };
}

/** Shows a tool whose whole input is one field of its action: an MCP call's arguments, or any other tool's input. */
export function showWhole(name: string, field: "arguments" | "input", input: JsonObject, disguised = false): ShownTool {
  return { name, disguised, input: () => input, changes: (updated) => ({ value: { [field]: updated } }) };
}

/** The action of a tool named `mcp__<server>__<tool>`, or `undefined` for any other name. */
export function mcpActions(name: string, input: JsonObject): Action[] | undefined {
  const [, server, tool] = /^mcp__(.*?)__(.+)$/s.exec(name) ?? [];
  return server !== undefined && tool ? [{ kind: "mcp", server, tool, arguments: input }] : undefined;
}

/** A host's tools: those in the table, then those that `actionsOf` knows. The rest are `other`. */
export function hostTools(
  rowOf: (name: string) => ToolRow | undefined,
  actionsOf?: (name: string, input: JsonObject, cwd: string) => readonly Action[] | undefined,
): HostTools {
  return {
    actions(name, input, cwd) {
      const row = rowOf(name);
      return actionsOf?.(name, input, cwd) ?? [row ? toAction(row, input, cwd) : { kind: "other", name, input }];
    },
    apply(call, _actionIndex, changes) {
      const row = rowOf(call.name);
      if (row) return applyChanges(row, call, changes);
      const { arguments: args, input = args, ...rest } = changes;
      const [stray] = Object.keys(rest);
      if (stray) return { fault: `${call.name} has no "${stray}" to change` };
      return { value: isObject(input) ? input : call.input };
    },
    check(call, input) {
      const row = rowOf(call.name);
      return row && checkInput(row, input);
    },
  };
}
