import { camelCase, type Options, snakeCase } from "change-case";
import { lazy } from "../adapter.ts";

export interface GrokEventRules {
  /** The payload field that matchers test. Without one, they are ignored. */
  matchOn?: string;
  /** The default is 5. */
  timeoutS?: number;
  /** Other names by which a file may call it. */
  aliases?: readonly string[];
}

export type GrokEvent =
  | "SessionStart"
  | "UserPromptSubmit"
  | "PreToolUse"
  | "PostToolUse"
  | "PostToolUseFailure"
  | "PermissionDenied"
  | "Stop"
  | "StopFailure"
  | "StopCancelled"
  | "Notification"
  | "SubagentStart"
  | "SubagentStop"
  | "PreCompact"
  | "PostCompact"
  | "SessionEnd";

export const GROK_EVENTS: Readonly<Record<GrokEvent, GrokEventRules>> = {
  SessionStart: { matchOn: "source" },
  UserPromptSubmit: { timeoutS: 30, aliases: ["beforeSubmitPrompt"] },
  PreToolUse: { matchOn: "toolName", aliases: ["beforeShellExecution", "beforeMCPExecution", "beforeReadFile"] },
  PostToolUse: {
    matchOn: "toolName",
    timeoutS: 600,
    aliases: ["afterShellExecution", "afterMCPExecution", "afterFileEdit", "afterAgentResponse", "afterAgentThought"],
  },
  PostToolUseFailure: { matchOn: "toolName" },
  PermissionDenied: { matchOn: "toolName" },
  Stop: { timeoutS: 600 },
  StopFailure: { matchOn: "error" },
  StopCancelled: { matchOn: "reason" },
  Notification: { matchOn: "notificationType" },
  SubagentStart: { matchOn: "subagentType" },
  SubagentStop: { matchOn: "subagentType", timeoutS: 600, aliases: ["SubagentEnd", "subagent_end", "subagentEnd"] },
  PreCompact: { matchOn: "source" },
  PostCompact: { matchOn: "source" },
  SessionEnd: { matchOn: "reason", timeoutS: 1.5 },
};

/** change-case's own splitting takes over a millisecond to compile for Unicode, and these names are plain words. */
const PLAIN_WORDS: Options = { split: (name) => name.split(/(?=[A-Z])/), locale: false };
const snakeNames = new Map<string, string>();

/** The snake_case form of an event's name or a payload's key. */
export function snakeName(name: string): string {
  if (!snakeNames.has(name)) snakeNames.set(name, snakeCase(name, PLAIN_WORDS));
  return snakeNames.get(name) as string;
}

const spellings = lazy(() => {
  const table = new Map<string, GrokEvent>();
  for (const [name, { aliases = [] }] of Object.entries(GROK_EVENTS)) {
    for (const spelling of [snakeName(name), camelCase(name, PLAIN_WORDS), ...aliases])
      table.set(spelling, name as GrokEvent);
  }
  // The one regular spelling that Grok does not accept.
  table.delete("userPromptSubmit");
  return table;
});

export function grokEventNamed(spelling: string): GrokEvent | undefined {
  return Object.hasOwn(GROK_EVENTS, spelling) ? (spelling as GrokEvent) : spellings().get(spelling);
}
