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

function payloadOf(event: HookEvent, action: Action | undefined): JsonObject {
  // Reading a transcript's path writes the file, and none is in a neutral shape.
  const withoutTranscripts = <T extends object>(owner?: T) => owner && { ...owner, transcripts: undefined };
  const { session } = event;
  const payload: Record<string, unknown> = { ...event, action, origin: undefined };
  payload.session = { ...session, transcripts: undefined, subagent: withoutTranscripts(session.subagent) };
  if ("subagent" in event) payload.subagent = withoutTranscripts(event.subagent);
  if (event.name === "PostToolUseFailure" && event.exitCode) {
    const result = { text: event.error, exitCode: event.exitCode };
    Object.assign(payload, { name: "PostToolUse", result, error: undefined, exitCode: undefined });
  }
  return copyJson(payload) as JsonObject;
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
