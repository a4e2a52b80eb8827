import { claudeAgent } from "@crosshook/compat-claude";
import { codexAgent } from "@crosshook/compat-codex";
import { cursorAgent } from "@crosshook/compat-cursor";
import { geminiAgent } from "@crosshook/compat-gemini";
import { type Agent, grokAgent, type HostContext, type JsonObject, senderOf } from "@crosshook/core";

/** The plainest marks come first: Grok's and Cursor's payloads also hold some of Claude's keys. */
const AGENTS = [grokAgent, cursorAgent, geminiAgent, codexAgent];

/** The agent in whose terms a payload is written. One that bears no other's mark is Claude's, which all imitate. */
export function callerOf(payload: JsonObject, context: HostContext): Agent {
  return senderOf(AGENTS, payload, context) ?? claudeAgent;
}
