import {
  asObject,
  asString,
  endOfString,
  isObject,
  type Json,
  type JsonObject,
  parseJson,
  pick,
  type Result,
  validator,
} from "@crosshook/core/adapter";
import * as z from "zod/mini";
import { isStop, rulesFor } from "./events.ts";

/** A valid answer, with only the fields that its event knows. */
export type Output = {
  permission?: "allow" | "deny" | "ask";
  user_message?: string;
  agent_message?: string;
  updated_input?: JsonObject;
  additional_context?: string;
  updated_mcp_tool_output?: Json;
  continue?: boolean;
  followup_message?: string;
  env?: JsonObject;
  pluginPaths?: string[];
};

const checkFields = validator(() => {
  const text = z.optional(z.string());
  return z.object({
    permission: z.optional(z.enum(["allow", "deny", "ask"])),
    user_message: text,
    agent_message: text,
    updated_input: z.optional(z.object({})),
    additional_context: text,
    continue: z.optional(z.boolean()),
    followup_message: text,
    env: z.optional(z.record(z.string(), z.string())),
    pluginPaths: z.optional(z.array(z.string())),
  });
});

/** The object that ends a text, found by walking back to its opening brace. */
function lastObject(text: string): Json | undefined {
  let depth = 0;
  let inString = false;
  for (let index = text.endsWith("}") ? text.length - 1 : -1; index >= 0; index--) {
    const char = text[index];
    if (char === '"') {
      let backslashes = 0;
      while (text[index - backslashes - 1] === "\\") backslashes++;
      if (backslashes % 2 === 0) inString = !inString;
    } else if (!inString && char === "}") depth++;
    else if (!inString && char === "{" && --depth === 0) return parseJson(text.slice(index));
  }
  return undefined;
}

/** The first object that starts a line and denies. It reads each character once, whatever the text. */
function denialOnItsOwnLine(text: string): JsonObject | undefined {
  if (!text.includes('"deny"')) return undefined;
  for (const candidate of text.split(/^(?=\{)/m)) {
    if (!candidate.startsWith("{") || !candidate.includes('"deny"')) continue;
    let [depth, index] = [0, 0];
    do {
      if (candidate[index] === '"') index = endOfString(candidate, index);
      else depth += candidate[index] === "{" ? 1 : candidate[index] === "}" ? -1 : 0;
    } while (++index < candidate.length && depth > 0);
    const found = asObject(parseJson(candidate.slice(0, index)));
    if (found.permission === "deny") return found;
  }
  return undefined;
}

function claudeStyleGate(json: JsonObject, nested: JsonObject): JsonObject {
  const {
    permissionDecision: permission,
    permissionDecisionReason: user_message,
    updatedInput: updated_input,
  } = nested;
  if (permission === "deny") return { permission, user_message: user_message ?? json.user_message };
  if (json.decision === "block" || json.decision === "deny")
    return { permission: "deny", user_message: asString(json.reason) ?? json.user_message };
  if (json.continue === false)
    return { permission: "deny", user_message: asString(json.stopReason) ?? json.user_message };
  return pick(json, ["permission", "user_message", "agent_message", "updated_input"])
    ? {}
    : { permission, user_message, updated_input };
}

/** An answer with Claude's spellings and Cursor's early ones turned into today's, where the event takes them. */
function normalised(json: JsonObject, event: string): JsonObject {
  const { claudeName } = rulesFor(event);
  const specific = asObject(json.hookSpecificOutput);
  const nested = claudeName && (specific.hookEventName || claudeName) === claudeName ? specific : {};
  const block = [json, nested].find(({ decision }) => decision === "block");
  const answer = {
    user_message: asString(json.userMessage),
    agent_message: asString(json.agentMessage),
    additional_context: asString(json.additionalContext) ?? asString(nested.additionalContext),
    followup_message: isStop(event) ? asString(block?.reason) : undefined,
    ...json,
  };
  if (event === "preToolUse") {
    const gate = claudeStyleGate(json, nested);
    return { ...answer, ...pick(gate, Object.keys(gate)) };
  }
  const blocksPrompt = event === "beforeSubmitPrompt" && json.decision === "block";
  return blocksPrompt
    ? { ...answer, continue: false, user_message: answer.user_message ?? asString(json.reason) }
    : answer;
}

/** Finds and validates the answer in a hook's trimmed stdout. One field of the wrong type voids all of it. */
export function outputIn(stdout: string, event: string): Result<Output> {
  const { gate, fields = [] } = rulesFor(event);
  const whole = parseJson(stdout);
  const found = whole === undefined ? lastObject(stdout) : whole;
  let known = isObject(found) ? pick(normalised(found, event), fields) : undefined;
  const denial = gate && !known && whole === undefined ? denialOnItsOwnLine(stdout) : undefined;
  if (denial) known = pick(normalised(denial, event), fields);
  else if (!isObject(found)) return { fault: "its output is not a JSON object" };
  const { fault } = checkFields(known ?? {});
  return fault ? { fault } : { value: (known ?? {}) as Output };
}
