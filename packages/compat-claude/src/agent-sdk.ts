import { asObject, EVENTS, messageOf, parseJson, type Reply } from "@crosshook/core/adapter";
import { CLAUDE_EVENTS } from "./events.ts";

/** The part of an engine that answers a real agent's payloads. */
export interface Responder {
  respond(host: string, payload: object, options: { signal: AbortSignal }): Promise<Reply>;
}

type Callback = (input: object, toolUseID: string | undefined, options: { signal: AbortSignal }) => Promise<object>;

/** Long enough that each hook's own timeout is the one that counts. */
const TIMEOUT_S = 24 * 60 * 60;

/**
 * An engine as the `options.hooks` of the Claude Agent SDK. It runs the other formats' files and all callbacks, and
 * leaves Claude's own settings to Claude.
 */
export function toClaudeHooks(engine: Responder): Record<string, { hooks: Callback[]; timeout: number }[]> {
  const callback: Callback = async (input, _toolUseID, { signal }) => {
    try {
      return asObject(parseJson((await engine.respond("claude", input, { signal })).stdout));
    } catch (error) {
      // Claude runs a call whose callback has failed, and no guard has seen this one.
      if (asObject(input).hook_event_name !== "PreToolUse") throw error;
      return { decision: "block", reason: `Hooks could not judge this call: ${messageOf(error)}` };
    }
  };
  const shared = Object.keys(CLAUDE_EVENTS).filter((event) => event in EVENTS || event === "Interrupt");
  return Object.fromEntries(shared.map((event) => [event, [{ hooks: [callback], timeout: TIMEOUT_S }]]));
}
