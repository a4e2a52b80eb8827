import {
  type Action,
  asString,
  type Dialect,
  type EventContext,
  endingOf,
  type HookEvent,
  type JsonObject,
  lazy,
  oneOf,
  presentOwnBy,
  resultText,
  type Step,
  startOf,
  type View,
} from "@crosshook/core/adapter";
import { END_REASONS, rulesFor } from "./events.ts";
import { encodeResponse } from "./results.ts";
import { showAction } from "./tools.ts";

function subjectsOf(event: string, fields: JsonObject): string[] | undefined {
  const { matchOn } = rulesFor(event);
  const value = matchOn && asString(fields[matchOn]);
  return value ? [value] : undefined;
}

export const presentOwn: Dialect["presentOwn"] = presentOwnBy(subjectsOf);

function envelope(event: string, fields: JsonObject, { session }: HookEvent): JsonObject {
  return {
    session_id: session.id,
    transcript_path: session.transcripts?.gemini ?? "",
    cwd: startOf(session),
    hook_event_name: event,
    timestamp: new Date().toISOString(),
    ...fields,
  };
}

/** Gemini's name and own fields for an event that has no tool, or `undefined` if it would raise nothing. */
function translate(event: HookEvent): [name: string, fields: JsonObject] | undefined {
  // In Gemini a subagent raises only the events of its tools.
  if (event.session.subagent && event.name !== "Notification") return undefined;
  switch (event.name) {
    case "SessionStart":
      // Gemini starts no new session after a compaction.
      if (event.source === "compact") return undefined;
      return [event.name, { source: event.source === "fork" ? "resume" : event.source }];
    case "SessionEnd":
      return [event.name, { reason: oneOf(event.reason, END_REASONS) ?? "other" }];
    case "UserPromptSubmit":
      return ["BeforeAgent", { prompt: event.prompt }];
    case "Stop":
      return [
        "AfterAgent",
        { prompt: "", prompt_response: event.lastMessage ?? "", stop_hook_active: event.loopCount > 0 },
      ];
    case "PreCompact":
      return ["PreCompress", { trigger: event.trigger }];
    case "Notification": {
      if (event.type !== "permission_prompt") return undefined;
      const { message = "", title = "" } = event;
      const details = { type: "info", title, prompt: message };
      return [event.name, { notification_type: "ToolPermission", message, details }];
    }
    default:
      return undefined;
  }
}

function toolViews(action: Action, context: EventContext): View[] {
  const { event } = context;
  const ending = endingOf(event);
  if (!ending && event.name !== "PreToolUse") return [];
  const name = ending ? "AfterTool" : "BeforeTool";
  return showAction(action, context).map((tool) => {
    const fields = () => ({
      tool_name: tool.name,
      tool_input: tool.input(),
      tool_response: ending && encodeResponse(tool.name, action, ending, resultText(action, ending.result, context)),
      mcp_context: action.kind === "mcp" ? { server_name: action.server, tool_name: action.tool } : undefined,
    });
    return { event: name, subjects: [tool.name], tool, payload: lazy(() => envelope(name, fields(), event)) };
  });
}

export function present(context: EventContext, action?: Action): Step[] {
  if (action) return [toolViews(action, context)].filter((views) => views.length > 0);
  const [event, fields] = translate(context.event) ?? [];
  if (!event || !fields) return [];
  return [
    [{ event, subjects: subjectsOf(event, fields), payload: lazy(() => envelope(event, fields, context.event)) }],
  ];
}
