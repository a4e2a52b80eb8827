import * as z from "zod/mini";
import {
  type Answer,
  asString,
  describeExit,
  type EventContext,
  type Exit,
  firstLine,
  type Hook,
  isObject,
  type Json,
  nearMiss,
  parseJson,
  type RawResult,
  type Run,
  snakeName,
  type View,
  validator,
} from "../adapter.ts";
import { fitsResult, textOfResult } from "./results.ts";

const checkOutput = validator(() => {
  const text = z.nullish(z.string());
  const any = z.optional(z.custom<Json>());
  const specific = z.object({
    permissionDecision: text,
    permissionDecisionReason: text,
    additionalContext: text,
    updatedInput: any,
    updatedToolOutput: any,
    updatedMCPToolOutput: any,
  });
  return z.object({
    decision: text,
    reason: text,
    continue: z.nullish(z.boolean()),
    stopReason: text,
    systemMessage: any,
    hookSpecificOutput: z.nullish(specific),
  });
});

type Output = NonNullable<ReturnType<typeof checkOutput>["value"]>;

interface Heard {
  /** Absent unless all of stdout is one valid answer. */
  output?: Output;
  code: number | null;
  stderr: string;
  /** How it failed, if its exit code is not 0. */
  failure?: string;
  /** The stock reason for a block. */
  blocked: string;
  hook: Hook;
  view: View;
}

const unknownWord = (word: string) => `Grok knows no decision ${JSON.stringify(word.slice(0, 40))} on this event`;
const contextIn = (output: Output | undefined) => output?.hookSpecificOutput?.additionalContext?.trim() || undefined;

function beforeTool({ output, code, stderr, failure, hook }: Heard): Answer {
  const specific = output?.hookSpecificOutput;
  const word = specific?.permissionDecision ?? output?.decision ?? "allow";
  const given = (specific?.permissionDecisionReason ?? output?.reason)?.trim() || undefined;
  const refusal = (reason: string | undefined): Answer => ({
    decision: "deny",
    reason: reason || firstLine(stderr) || `denied by hook '${hook.name}'`,
  });
  if (word === "deny" || word === "block") return refusal(given);
  if (!["allow", "approve", "ask", "defer"].includes(word)) {
    return code === 2 ? refusal(`${unknownWord(word)}. ${firstLine(stderr)}`.trim()) : { failure: unknownWord(word) };
  }
  if (code === 2) return refusal(undefined);
  const decision: Answer = word === "ask" ? { decision: "ask", reason: given } : {};
  if (failure) return word === "ask" ? decision : { failure };
  if (word === "defer") return {};
  const updatedInput = specific?.updatedInput ?? undefined;
  if (updatedInput === undefined || isObject(updatedInput))
    return { ...decision, updatedInput, context: contextIn(output) };
  return { ...decision, failure: '"updatedInput" is not an object' };
}

function beforePrompt({ output, code, stderr, failure, blocked }: Heard): Answer {
  const word = output?.decision ?? "approve";
  if (word === "block" || code === 2)
    return { decision: "block", reason: (word === "block" && output?.reason) || stderr || blocked };
  return { failure: failure ?? (word === "approve" || word === "allow" ? undefined : unknownWord(word)) };
}

function replacementIn({ output, view }: Heard): Answer {
  const { updatedToolOutput, updatedMCPToolOutput } = output?.hookSpecificOutput ?? {};
  if ((updatedToolOutput ?? updatedMCPToolOutput ?? undefined) === undefined) return {};
  const { toolResult: original, toolResultTruncated, toolName } = view.payload();
  const isMcp = isObject(original)
    ? original.type === "MCP"
    : !toolResultTruncated || asString(toolName)?.includes("__");
  const raw = (isMcp ? (updatedToolOutput ?? updatedMCPToolOutput) : updatedToolOutput) ?? undefined;
  if (raw === undefined)
    return { warning: '"updatedMCPToolOutput" replaces only the result of an MCP tool. Use "updatedToolOutput".' };
  if (isMcp) return { replacement: { raw, text: asString(raw) ?? JSON.stringify(raw) } };
  if (isObject(original) && fitsResult(raw, original))
    return { replacement: { raw, text: textOfResult(raw) ?? JSON.stringify(raw) } };
  return {
    failure: '"updatedToolOutput" is not a whole result of this tool; send "toolResult" back with its text changed',
  };
}

function afterTool(heard: Heard): Answer {
  const { output, code, stderr, failure, blocked } = heard;
  const word = output?.decision ?? undefined;
  const feedback = word === "block" ? output?.reason || (code === 2 && stderr) || blocked : code === 2 && stderr;
  const block: Answer = feedback ? { decision: "block", reason: feedback } : {};
  if (failure) return feedback ? block : { failure };
  if (word !== undefined && word !== "block") return { failure: unknownWord(word) };
  return { ...block, context: contextIn(output), ...replacementIn(heard) };
}

function atStop({ output, code, stderr, failure, blocked }: Heard): Answer {
  if (!output) return code === 2 ? { decision: "block", reason: stderr || blocked } : { failure };
  if (output.continue === false) return { decision: "stop", reason: output.stopReason ?? undefined };
  const word = output.decision ?? "approve";
  const context = contextIn(output);
  if (word === "block") return { decision: "block", reason: output.reason || blocked, context };
  if (word !== "approve") return { failure: unknownWord(word) };
  return context ? { decision: "block", context } : {};
}

const BLOCK = 'print {"decision": "block", "reason": "…"} and nothing else, or exit 2 with no output';

/** The events that listen to an answer, and how a hook refuses each. */
const READERS: Readonly<Record<string, { read(heard: Heard): Answer; howToRefuse?: string }>> = {
  PreToolUse: {
    read: beforeTool,
    howToRefuse: 'exit 2, or print {"decision": "deny", "reason": "…"} and nothing else',
  },
  UserPromptSubmit: { read: beforePrompt, howToRefuse: BLOCK },
  PostToolUse: { read: afterTool, howToRefuse: BLOCK },
  PostToolUseFailure: { read: ({ output, failure }) => (failure ? { failure } : { context: contextIn(output) }) },
  Stop: { read: atStop, howToRefuse: BLOCK },
  SubagentStop: { read: atStop, howToRefuse: BLOCK },
};

export const howToRefuse = (event: string): string | undefined => READERS[event]?.howToRefuse;

function asExit(result: RawResult, event: string): { exit: Exit; failure?: string } {
  if (result.type === "exit") return { exit: result, failure: result.code === 0 ? undefined : describeExit(result) };
  const stdout = result.type === "response" ? result.body : (JSON.stringify(result.value) ?? "");
  const exit: Exit = { type: "exit", code: 0, stdout, stderr: "" };
  if (result.type === "value" || (result.status >= 200 && result.status < 300)) return { exit };
  // An error status acts as a failing exit code does, except that at a stop nothing survives it.
  return { exit: event.endsWith("Stop") ? { ...exit, stdout: "" } : exit, failure: `HTTP status ${result.status}` };
}

export function read(result: RawResult, hook: Hook, view: View, context: EventContext): Answer {
  const { exit, failure } = asExit(result, view.event);
  const reader = context.event.name === "Native" ? undefined : READERS[view.event];
  if (!reader) return { failure };
  const text = exit.stdout.trim();
  const json = parseJson(text);
  const checked = isObject(json) ? checkOutput(json) : undefined;
  const blocked = `Blocked by ${snakeName(view.event)} hook '${hook.name}'`;
  const output = checked?.value;
  const answer = reader.read({ output, code: exit.code, stderr: exit.stderr.trim(), failure, blocked, hook, view });
  answer.userMessage = asString(output?.systemMessage);
  if (answer.decision) return answer;
  if (!output && text.startsWith("{"))
    answer.failure ??= `its answer is not valid: ${checked?.fault ?? "it is not one JSON object"}`;
  if (reader.howToRefuse) answer.warning ??= nearMiss(exit, "Grok", reader.howToRefuse);
  return answer;
}

/** A denial drops the context of the hooks before it. */
export function reconcile(runs: readonly Run[]): Answer[] {
  const denied = runs.some(({ answer }) => answer.decision === "deny");
  return runs.map(({ answer }) => (denied ? { ...answer, context: undefined } : answer));
}
