import { snakeCase } from "change-case";
import {
  type Answer,
  asArray,
  asObject,
  asString,
  type Callbacks,
  callbackGroups,
  copyJson,
  type Declaration,
  type Dialect,
  declareCallback,
  isObject,
  type Json,
  type JsonObject,
  MATCH_ALL,
} from "../adapter.ts";
import { grokMatcher } from "./entries.ts";
import { GROK_EVENTS, type GrokEvent, grokEventNamed } from "./events.ts";
import { grok } from "./index.ts";

/** Grok's payload with snake_case keys. The keys inside a tool's input and result stay as they are. */
export interface GrokCallbackInput extends JsonObject {
  /** In snake_case, such as `pre_tool_use`. */
  hook_event_name: string;
  hook_callback_id: string;
  session_id: string;
  cwd: string;
  workspace_root: string;
  tool_name?: string;
  tool_input?: JsonObject;
  tool_result?: Json;
  stop_hook_active?: boolean;
  background_tasks?: JsonObject[];
  session_crons?: JsonObject[];
}

export interface GrokCallbackAnswer {
  decision?: "allow" | "deny" | "block";
  reason?: string;
  systemMessage?: string;
  continue?: boolean;
  stopReason?: string;
  additionalContext?: string;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a callback that only observes returns nothing.
type Reply = GrokCallbackAnswer | undefined | void;
export type GrokCallback = (input: GrokCallbackInput, options: { signal: AbortSignal }) => Reply | Promise<Reply>;

export interface GrokCallbackGroup {
  matcher?: string;
  hooks: readonly GrokCallback[];
  /** At most 600. Zero or less means the default: 30 before a tool, and 600 elsewhere. */
  timeoutS?: number;
}

export type GrokHooks = { [Event in GrokEvent]?: readonly GrokCallbackGroup[] };

const LONGEST_S = 600;
const GATES = ["PreToolUse", "PostToolUse", "Stop", "SubagentStop"];

const snakeKeys = new Map<string, string>();

function withSnakeKeys(object: JsonObject): Record<string, Json | undefined> {
  const result: Record<string, Json | undefined> = {};
  for (const key in object) {
    // A payload's own snake_case keys are copies, which callbacks do not get.
    if (key.includes("_")) continue;
    if (!snakeKeys.has(key)) snakeKeys.set(key, snakeCase(key));
    result[snakeKeys.get(key) as string] = object[key];
  }
  return result;
}

function inputFrom(payload: JsonObject, id: string): GrokCallbackInput {
  const input = withSnakeKeys({ ...payload, hookCallbackId: id });
  for (const list of ["background_tasks", "session_crons"]) {
    input[list] &&= asArray(input[list]).map((entry) => withSnakeKeys(asObject(entry)));
  }
  return copyJson(input) as GrokCallbackInput;
}

function dropped(reply: JsonObject, heard: readonly string[], event: string): string | undefined {
  const lost = Object.keys(reply)
    .filter((key) => reply[key] !== undefined && !["decision", "reason", "systemMessage", ...heard].includes(key))
    .map((key) => JSON.stringify(key));
  const { decision = "allow" } = reply;
  const refuses = (decision === "deny" || decision === "block") && GATES.includes(event);
  if (decision !== "allow" && !refuses) lost.unshift(`the decision ${JSON.stringify(decision)}`);
  if (lost.length === 0) return undefined;
  return `A Grok callback on ${event} cannot give ${lost.join(" or ")}, so that was dropped. Use hooks.on() for it.`;
}

const read: Dialect["read"] = (result, _hook, { event }): Answer => {
  const reply = result.type === "value" ? (result.value ?? {}) : {};
  if (!GATES.includes(event)) return { warning: dropped(asObject(reply), [], event) };
  if (!isObject(reply)) return { failure: "its answer is not an object" };
  const refuses = reply.decision === "deny" || reply.decision === "block";
  const reason = refuses ? asString(reply.systemMessage) || asString(reply.reason) || "blocked by client hook" : "";
  if (event === "PreToolUse")
    return { ...(refuses && { decision: "deny", reason }), warning: dropped(reply, [], event) };
  const atStop = event !== "PostToolUse";
  const warning = dropped(reply, ["additionalContext", ...(atStop ? ["continue", "stopReason"] : [])], event);
  if (atStop && reply.continue === false) return { decision: "stop", reason: asString(reply.stopReason), warning };
  const context = asString(reply.additionalContext)?.trim() || undefined;
  return { ...((refuses || (atStop && context)) && { decision: "block", reason }), context, warning };
};

/** Callbacks by the rules of Grok's agent SDK, for `hooks.use()`. They run after the files' hooks, all at once. */
export function grokCallbacks(groups: GrokHooks): Callbacks {
  const ids = new Map<GrokCallback, string>();
  const hooks = Object.entries(groups).flatMap(([spelling, list = []]) => {
    const event = grokEventNamed(spelling);
    if (!event) throw new TypeError(`Grok has no event called ${JSON.stringify(spelling)}.`);
    return callbackGroups(list, spelling).flatMap(({ matcher, hooks: callbacks, timeoutS = 0 }) =>
      callbacks.map((callback): Declaration => {
        const id = ids.get(callback) ?? `hook_${ids.size}`;
        ids.set(callback, id);
        const defaultS = event === "PreToolUse" ? 30 : LONGEST_S;
        const hook = declareCallback({
          format: "grok",
          name: `client:${id}`,
          event,
          matcher: GROK_EVENTS[event].matchOn ? grokMatcher(matcher) : { value: MATCH_ALL },
          matcherText: matcher,
          timeoutMs: (timeoutS > 0 ? Math.min(timeoutS, LONGEST_S) : defaultS) * 1000,
          callback,
          call: (payload, signal) =>
            callback(inputFrom(asObject(payload), id), {
              get signal() {
                return signal();
              },
            }),
        });
        return { ...hook, duplicateKey: id, async: !GATES.includes(event) };
      }),
    );
  });
  return { format: "grok", dialect: { ...grok.dialect, serial: undefined, read }, hooks, late: true };
}
