import { isObject, type Json, type JsonObject, pick, type Result, validator } from "@crosshook/core/adapter";
import * as z from "zod/mini";
import { rulesFor } from "./events.ts";

/** An answer that Claude accepts, with the fields of `hookSpecificOutput` that the event has. */
export interface Output {
  continue?: boolean;
  stopReason?: string;
  decision?: "block" | "approve";
  reason?: string;
  systemMessage?: string;
  terminalSequence?: string;
  specific: Specific;
}

export type Specific = {
  additionalContext?: string;
  permissionDecision?: "allow" | "deny" | "ask" | "defer";
  permissionDecisionReason?: string;
  updatedInput?: JsonObject;
  decision?: {
    behavior: "allow" | "deny";
    updatedInput?: JsonObject;
    updatedPermissions?: Json;
    message?: string;
    interrupt?: boolean;
  };
  updatedToolOutput?: Json;
  updatedMCPToolOutput?: Json;
  action?: string;
};

const text = () => z.optional(z.string());
const flag = () => z.optional(z.boolean());

const checkTop = validator(() =>
  z.object({
    continue: flag(),
    stopReason: text(),
    decision: z.optional(z.enum(["block", "approve"])),
    reason: text(),
    systemMessage: text(),
    suppressOutput: flag(),
    terminalSequence: text(),
    hookSpecificOutput: z.optional(z.object({ hookEventName: z.string() })),
  }),
);

const checkSpecific = validator(() => {
  const input = z.optional(z.object({}));
  return z.object({
    additionalContext: text(),
    permissionDecision: z.optional(z.enum(["allow", "deny", "ask", "defer"])),
    permissionDecisionReason: text(),
    updatedInput: input,
    decision: z.optional(
      z.object({ behavior: z.enum(["allow", "deny"]), updatedInput: input, message: text(), interrupt: flag() }),
    ),
    classifierContext: text(),
    retry: flag(),
    sessionTitle: text(),
    suppressOriginalPrompt: flag(),
    displayContent: text(),
    initialUserMessage: text(),
    watchPaths: z.optional(z.array(z.string())),
    reloadSkills: flag(),
    worktreePath: text(),
    action: z.optional(z.enum(["accept", "decline", "cancel"])),
  });
});

/** Validates an answer as Claude does: one known key with a wrong value voids all of it. */
export function checkOutput(json: Json | undefined, event: string): Result<Output> {
  const top = checkTop(json);
  if (!top.value || !isObject(json)) return { fault: top.fault ?? "it must be an object" };
  const given = json.hookSpecificOutput;
  if (!isObject(given)) return { value: { ...top.value, specific: {} } };
  const rules = rulesFor(event);
  const keys = [...(rules.context ? ["additionalContext"] : []), ...(rules.specific ?? [])];
  if (given.hookEventName !== event) return { fault: `"hookSpecificOutput.hookEventName" must be "${event}"` };
  if (keys.length === 0) return { fault: `${event} takes no "hookSpecificOutput"` };
  // The hook's own values are used, since zod's copies reorder and drop the keys of a tool's input.
  const specific = pick(given, keys) ?? {};
  const { fault } = checkSpecific(specific);
  return fault
    ? { fault: `in "hookSpecificOutput", ${fault}` }
    : { value: { ...top.value, specific: specific as Specific } };
}
