import { asObject, isObject, type Json, type JsonObject, type Result, validator } from "@crosshook/core/adapter";
import * as z from "zod/mini";
import { CODEX_EVENTS, rulesFor } from "./events.ts";

/** An answer that Codex accepts. `null` counts as absent. */
export interface Output {
  continue?: boolean;
  stopReason?: string | null;
  suppressOutput?: boolean;
  systemMessage?: string | null;
  decision?: "block" | "approve" | null;
  reason?: string | null;
  hookSpecificOutput?: {
    additionalContext?: string | null;
    permissionDecision?: "allow" | "deny" | "ask" | null;
    permissionDecisionReason?: string | null;
    updatedInput?: Json;
    updatedMCPToolOutput?: Json;
    decision?: {
      behavior: "allow" | "deny";
      message?: string | null;
      interrupt?: boolean;
      updatedInput?: Json;
      updatedPermissions?: Json;
    } | null;
  } | null;
}

const checkTypes = validator<Output>(() => {
  const text = z.nullish(z.string());
  const flag = z.optional(z.boolean());
  const any = z.optional(z.custom<Json>());
  const request = z.object({
    behavior: z.enum(["allow", "deny"]),
    message: text,
    interrupt: flag,
    updatedInput: any,
    updatedPermissions: any,
  });
  return z.object({
    continue: flag,
    stopReason: text,
    suppressOutput: flag,
    systemMessage: text,
    decision: z.nullish(z.enum(["block", "approve"])),
    reason: text,
    hookSpecificOutput: z.nullish(
      z.object({
        hookEventName: z.enum(Object.keys(CODEX_EVENTS)),
        additionalContext: text,
        permissionDecision: z.nullish(z.enum(["allow", "deny", "ask"])),
        permissionDecisionReason: text,
        updatedInput: any,
        updatedMCPToolOutput: any,
        decision: z.nullish(request),
      }),
    ),
  });
});

function strayKey(json: JsonObject, event: string): string | undefined {
  const { refusal, context, specific = [] } = rulesFor(event);
  const inner = [...(context ? ["additionalContext"] : []), ...specific];
  const top = [
    "systemMessage",
    ...(event === "Interrupt" ? [] : ["continue", "stopReason", "suppressOutput"]),
    ...(refusal && event !== "PermissionRequest" ? ["decision", "reason"] : []),
    ...(inner.length > 0 ? ["hookSpecificOutput"] : []),
  ];
  const outside = (value: Json | undefined, keys: readonly string[]) =>
    Object.keys(asObject(value)).find((key) => !keys.includes(key));
  const request = asObject(json.hookSpecificOutput).decision;
  return (
    outside(json, top) ??
    outside(json.hookSpecificOutput, ["hookEventName", ...inner]) ??
    outside(request, ["behavior", "message", "interrupt", "updatedInput", "updatedPermissions"])
  );
}

const isSet = (value: Json | undefined) => value !== undefined && value !== null;

/** Before a tool, `decision` and `reason` are the older spelling, which Codex does not look at beside the newer. */
function withoutSuperseded(output: Output): Output {
  const { permissionDecision, permissionDecisionReason, updatedInput } = output.hookSpecificOutput ?? {};
  const isNewer = [permissionDecision, permissionDecisionReason, updatedInput].some(isSet);
  return isNewer ? { ...output, decision: undefined, reason: undefined } : output;
}

/** What Codex's schema has room for, and Codex then rejects on this event. */
function unsupported(output: Output, event: string): string | undefined {
  const specific = output.hookSpecificOutput;
  const { permissionDecision: word, permissionDecisionReason: why, updatedInput, decision: request } = specific ?? {};
  const isGate = rulesFor(event).refusal === "deny";
  const isAroundTool = event === "PreToolUse" || event === "PostToolUse";
  // Where Codex acts on this, it does so before it looks at the rest.
  if (output.continue === false && !isGate && output.decision !== "approve") return undefined;
  const rules: [broken: unknown, what: string][] = [
    [isGate && output.continue === false, '"continue": false'],
    [isGate && isSet(output.stopReason), '"stopReason"'],
    [isAroundTool && output.suppressOutput, '"suppressOutput": true'],
    [output.decision === "approve", '"decision": "approve"'],
    [output.decision && !output.reason?.trim(), "a block without a reason"],
    [word === "deny" && !why?.trim(), 'a deny without "permissionDecisionReason"'],
    [isAroundTool && isSet(output.reason) && !output.decision, "a reason without a decision"],
    [isSet(why) && !word, "a reason without a decision"],
    [word === "allow" && !isSet(updatedInput), '"allow" without "updatedInput"'],
    [word !== "allow" && word !== "ask" && isSet(updatedInput), '"updatedInput" without "allow"'],
    [isSet(specific?.updatedMCPToolOutput), '"updatedMCPToolOutput"'],
    [isSet(request?.updatedInput), '"updatedInput"'],
    [isSet(request?.updatedPermissions), '"updatedPermissions"'],
    [request?.interrupt, '"interrupt": true'],
  ];
  return rules.find(([broken]) => broken)?.[1];
}

/** Validates an answer as Codex does: one key too many voids all of it. */
export function checkOutput(json: Json | undefined, event: string): Result<Output> {
  if (!isObject(json)) return { fault: "it is not one JSON object" };
  const stray = strayKey(json, event);
  if (stray !== undefined) return { fault: `${event} takes no key ${JSON.stringify(stray.slice(0, 60))} there` };
  const checked = checkTypes(json);
  if (!checked.value) return { fault: checked.fault };
  const value = withoutSuperseded(checked.value);
  const what = unsupported(value, event);
  return what ? { fault: `Codex does not take ${what} on ${event}` } : { value };
}
