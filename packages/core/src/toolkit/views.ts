import type { Action, ToolCall, ToolResult } from "../contract/action.ts";
import type { Dialect, EventContext, ShownTool } from "../contract/dialect.ts";
import type { HookEvent } from "../contract/event.ts";
import type { HostContext } from "../contract/host.ts";
import type { JsonObject, Result } from "../contract/json.ts";
import { asString } from "./values.ts";

/** How a tool call ended, whichever of the two events the host chose to report it with. */
export interface ToolEnding {
  result: ToolResult;
  /** The tool itself failed. A command that ran and exited with an error has only an `exitCode`. */
  error?: string;
  interrupted: boolean;
  durationMs: number;
}

/** Agents disagree on whether a command that exits with an error has failed, so each dialect decides from this. */
export function endingOf(event: HookEvent): ToolEnding | undefined {
  if (event.name !== "PostToolUse" && event.name !== "PostToolUseFailure") return undefined;
  const durationMs = event.durationMs ?? 0;
  if (event.name === "PostToolUse") return { result: event.result, interrupted: false, durationMs };
  const { error, exitCode, interrupted = false } = event;
  return { result: { text: error, exitCode }, error: exitCode ? undefined : error, interrupted, durationMs };
}

/** The text of a result. A host that does not pass on what a read returned leaves it to be read again. */
export function resultText(action: Action, result: ToolResult, context: EventContext): string {
  return result.text ?? (action.kind === "read" ? context.files.text(action.path) : undefined) ?? "";
}

export function toolOf(event: HookEvent): ToolCall | undefined {
  return "tool" in event ? event.tool : undefined;
}

/** The host's own call, for hooks in the host's format. */
export function showOwnTool(event: HookEvent): ShownTool | undefined {
  const call = toolOf(event);
  return call && { name: call.name, input: () => call.input };
}

/** A `presentOwn` that hands the host's payload on untouched. `subjectsOf` gives what matchers test in it. */
export function presentOwnBy(
  subjectsOf: (event: string, payload: JsonObject) => readonly string[] | undefined,
): Dialect["presentOwn"] {
  return ({ event, payload }, context) => ({
    event,
    subjects: subjectsOf(event, payload),
    tool: showOwnTool(context.event),
    payload: () => payload,
  });
}

/** The name of a payload's event, if its agent has that event. A fault completes the sentence "The payload …". */
export function eventNameIn(payload: JsonObject, context: HostContext, events: object, title: string): Result<string> {
  const name = asString(payload.hook_event_name) ?? context.event;
  if (name === undefined) return { fault: 'has no "hook_event_name"' };
  if (Object.hasOwn(events, name)) return { value: name };
  return { fault: `names an event that ${title} does not have, ${JSON.stringify(name.slice(0, 60))}` };
}
