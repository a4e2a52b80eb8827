import {
  asObject,
  asString,
  type Callbacks,
  callbackGroups,
  copyJson,
  type Declaration,
  declareCallback,
} from "@crosshook/core/adapter";
import { claude } from "./adapter.ts";
import { claudeMatcher } from "./entries.ts";
import { CLAUDE_EVENTS, rulesFor } from "./events.ts";

/** The keys that every payload has. The Claude Agent SDK's `HookInput` types the rest. */
export interface ClaudeCallbackInput {
  session_id: string;
  transcript_path: string;
  cwd: string;
  hook_event_name: string;
}

/** Written as a method, so that a callback which asks for the Claude Agent SDK's narrower input still fits. */
export type ClaudeCallback = {
  call(input: ClaudeCallbackInput, toolUseID: string | undefined, options: { signal: AbortSignal }): unknown;
}["call"];

export interface ClaudeCallbackGroup {
  matcher?: string;
  hooks: readonly ClaudeCallback[];
  /** In seconds, for each callback of the group. */
  timeout?: number;
  onFailure?: "continue" | "block";
}

/** The `options.hooks` of the Claude Agent SDK. */
export type ClaudeHooks = { readonly [event: string]: readonly ClaudeCallbackGroup[] | undefined };

const TIMEOUT_REFUSES = ["PreToolUse", "UserPromptSubmit", "UserPromptExpansion", "PreModelSwitch"];

function declare(event: string, group: ClaudeCallbackGroup, callback: ClaudeCallback, position: string): Declaration {
  const { refusal, failsOpen, timeoutS = event.endsWith("ModelSwitch") ? 30 : 600 } = rulesFor(event);
  const hook = declareCallback({
    format: "claude",
    name: `claude/callback:${event}${position}`,
    event,
    matcher: claudeMatcher(group.matcher, event),
    matcherText: group.matcher,
    timeoutMs: (group.timeout && group.timeout > 0 ? group.timeout : timeoutS) * 1000,
    callback,
    call(payload, signal) {
      const input = asObject(copyJson(payload));
      // On events without a tool, Claude passes an id all the same.
      const id = asString(input.tool_use_id) || asString(input.prompt_id) || undefined;
      return callback(input as unknown as ClaudeCallbackInput, id, {
        get signal() {
          return signal();
        },
      });
    },
  });
  return {
    ...hook,
    failClosed: group.onFailure === "block" && refusal !== undefined && !failsOpen,
    timeoutRefuses: TIMEOUT_REFUSES.includes(event),
  };
}

/** The `options.hooks` of the Claude Agent SDK, as it is, for `hooks.use()`. They run beside the files' hooks. */
export function claudeCallbacks(groups: ClaudeHooks = {}): Callbacks {
  const hooks = Object.entries(groups).flatMap(([event, list = []]) => {
    if (!Object.hasOwn(CLAUDE_EVENTS, event))
      throw new TypeError(`Claude Code has no event called ${JSON.stringify(event)}.`);
    return callbackGroups(list, event).flatMap((group, at) =>
      group.hooks.map((callback, index) => declare(event, group, callback, `[${at}].hooks[${index}]`)),
    );
  });
  return { format: "claude", dialect: claude.dialect, hooks };
}
