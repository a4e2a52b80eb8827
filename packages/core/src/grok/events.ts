import { lazy, snakeName } from "../adapter.ts";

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

const spellings = lazy(() => {
  const table = new Map<string, GrokEvent>();
  for (const [name, { aliases = [] }] of Object.entries(GROK_EVENTS)) {
    for (const spelling of [snakeName(name), name.charAt(0).toLowerCase() + name.slice(1), ...aliases])
      table.set(spelling, name as GrokEvent);
  }
  // The one regular spelling that Grok does not accept.
  table.delete("userPromptSubmit");
  return table;
});

export function grokEventNamed(spelling: string): GrokEvent | undefined {
  return Object.hasOwn(GROK_EVENTS, spelling) ? (spelling as GrokEvent) : spellings().get(spelling);
}
