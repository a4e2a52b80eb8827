import { stronger } from "@crosshook/core";
import {
  type Answer,
  asObject,
  asString,
  copyJson,
  isObject,
  type Json,
  joinTexts,
  lookUp,
} from "@crosshook/core/adapter";
import type { AnswersByEvent, AnswerTo } from "./answers.ts";

type Word = AnswerTo<keyof AnswersByEvent>["type"];

const TAKES: Readonly<Record<string, readonly Word[]>> = {
  SessionStart: ["context"],
  UserPromptSubmit: ["block", "context", "stop"],
  PreToolUse: ["allow", "deny", "ask", "defer", "rewrite", "context", "stop"],
  PermissionRequest: ["allow", "deny", "rewrite", "stop"],
  PostToolUse: ["block", "context", "replace", "stop"],
  PostToolUseFailure: ["block", "context", "replace"],
  Stop: ["block", "context", "stop"],
  SubagentStart: ["deny", "context"],
  SubagentStop: ["block", "context", "stop"],
  PreCompact: ["block", "context"],
} satisfies { [Event in keyof AnswersByEvent]: readonly AnswersByEvent[Event]["type"][] };

const OTHER_REFUSAL: Readonly<Record<string, Word>> = { deny: "block", block: "deny" };

/** Adds one thing that a callback said to its answer, or returns what is wrong with it. */
function add(answer: Answer, said: Json, event: string): string | undefined {
  const { type, reason, text, changes } = asObject(said);
  if (typeof type !== "string") return "it returned something that is not an answer";
  // Without types the two refusals are easily mixed up, and a guard must not open over that.
  const word = [...(TAKES[event] ?? []), "tell" as const].find(
    (taken) => taken === type || taken === lookUp(OTHER_REFUSAL, type),
  );
  if (!word) return `${event} takes no answer ${JSON.stringify(type.slice(0, 40))}`;
  if (word === "rewrite") {
    if (!isObject(changes)) return "its rewrite is not an object";
    answer.updatedInput = { ...answer.updatedInput, ...copyJson(changes) };
  } else if (word === "context" || word === "replace" || word === "tell") {
    if (typeof text !== "string") return `${word}() needs a text`;
    if (word === "context") answer.context = joinTexts([answer.context, text]);
    else if (word === "tell") answer.userMessage = joinTexts([answer.userMessage, text]);
    else answer.replacement = { text };
  } else {
    answer.decision = stronger(answer.decision ?? "none", word);
    answer.reason = joinTexts([answer.reason, asString(reason)]);
  }
  return undefined;
}

/** What a neutral callback's return value means on an event. */
export function readAnswer(value: Json | undefined, event: string): Answer {
  const answer: Answer = {};
  for (const said of Array.isArray(value) ? value : [value]) {
    const fault = said === undefined || said === null ? undefined : add(answer, said, event);
    if (fault) answer.failure = fault;
  }
  if (answer.failure) answer.warning = "Return nothing, or answers made by helpers such as deny() that fit the event.";
  if (answer.failure && answer.decision === "allow") answer.decision = undefined;
  if (answer.context && (event === "Stop" || event === "SubagentStop")) answer.decision ??= "block";
  return answer;
}

const WORDS = new Set<unknown>([...Object.values(TAKES).flat(), "tell"]);

/**
 * What an answer such as `deny()` means from a callback in an agent's format, which would read it as no opinion. It is a
 * failure, but a guard must not open over it.
 */
export function readMisplaced(value: Json | undefined, event: string): Answer | undefined {
  if (![value].flat().some((said) => WORDS.has(asObject(said).type))) return undefined;
  const { decision, reason } = readAnswer(value, event);
  return {
    ...(decision !== "allow" && { decision, reason }),
    failure: "it returned an answer that only hooks.on() takes",
    warning: "Register it there, or answer in its own format.",
  };
}
