import { resolve } from "node:path";
import {
  type Action,
  copyJson,
  type Dialect,
  type HookEvent,
  type Json,
  type JsonObject,
  type ShownTool,
  sameJson,
  type View,
} from "@crosshook/core/adapter";
import { readAnswer } from "./read.ts";

/** How often hooks may keep one turn going. */
export const MOST_CONTINUATIONS = 8;

/** Agents disagree on whether a command that exits with an error has failed. To a callback it has run. */
export function neutralName(event: HookEvent): string {
  return event.name === "PostToolUseFailure" && event.exitCode ? "PostToolUse" : event.name;
}

/** A copy without the host's raw payload, or the paths of transcripts: none of those is in a neutral shape. */
function neutralCopy(part: object): Record<string, Json | undefined> {
  const copy: Record<string, Json | undefined> = {};
  for (const key in part) {
    if (key === "origin" || key === "transcripts") continue;
    const value = part[key as keyof object] as object | undefined;
    if (value !== undefined) copy[key] = key === "session" || key === "subagent" ? neutralCopy(value) : copyJson(value);
  }
  return copy;
}

function payloadOf(event: HookEvent, action: Action | undefined): JsonObject {
  const payload = neutralCopy(event);
  if (action) payload.action = copyJson(action);
  if (event.name !== "PostToolUseFailure" || !event.exitCode) return payload;
  const { error, exitCode, ...rest } = payload;
  return { ...rest, name: "PostToolUse", result: { text: error, exitCode } };
}

function show(action: Action, cwd: string): ShownTool {
  const fields = action as unknown as JsonObject;
  const absolute = (field: string, value: Json | undefined) =>
    (field === "path" || field === "cwd") && typeof value === "string" ? resolve(cwd, value) : value;
  return {
    name: action.kind,
    input: () => fields,
    changes(updated) {
      const changed = Object.entries(updated).filter(([field, value]) => !sameJson(value, fields[field]));
      return { value: Object.fromEntries(changed.map(([field, value]) => [field, absolute(field, value)])) };
    },
  };
}

function viewOf(event: HookEvent, action?: Action): View {
  return {
    event: neutralName(event),
    subjects: action && [action.kind],
    tool: action && show(action, event.session.cwd),
    payload: () => payloadOf(event, action),
  };
}

/** How callbacks that belong to no agent see events and answer them. */
export const neutral: Dialect = {
  failClosedBy: "failClosed is set",
  stopLimit: () => MOST_CONTINUATIONS,
  present: ({ event }, action) => [[viewOf(event, action)]],
  presentOwn: (_origin, { event }) => viewOf(event),
  invoke: () => ({ fault: "it is not a callback" }),
  read: (result, _hook, view) => readAnswer(result.type === "value" ? result.value : undefined, view.event),
};
