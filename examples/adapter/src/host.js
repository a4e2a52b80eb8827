import { resolve } from "node:path";
import { asString, hostTools, isObject, jsonReply, lookUp, parseJson, reasonOf } from "@crosshook/core/adapter";
import { EVENTS, TOOLS } from "./tables.js";

const tools = hostTools((name) => lookUp(TOOLS, name));

/** @type {import("@crosshook/core/adapter").Host} */
export const host = {
  tools,
  recognises: (payload) => "toolArgs" in payload,

  decode(payload, context) {
    // The payload does not say which event it is, so the entry does, with --event.
    const { event = "" } = context;
    const name = lookUp(EVENTS, event);
    if (!name) return { fault: `needs --event with one of ${Object.keys(EVENTS).join(", ")}` };
    const cwd = resolve(context.cwd, asString(payload.cwd) ?? "");
    const origin = { format: "pilot", event, payload };
    const common = { origin, session: { id: "", cwd, roots: [cwd] } };
    if (name === "UserPromptSubmit") return { value: { ...common, name, prompt: asString(payload.prompt) ?? "" } };
    const toolName = asString(payload.toolName);
    const input = parseJson(asString(payload.toolArgs) ?? "");
    if (!toolName || !isObject(input)) return { fault: 'needs "toolName", and "toolArgs" with an object in it' };
    return {
      value: { ...common, name, tool: { name: toolName, input, actions: tools.actions(toolName, input, cwd) } },
    };
  },

  // Pilot can only refuse a call. The engine turns an ask or a rewrite into a refusal that says why.
  abilities: (event) => ({ refuse: event.name === "PreToolUse" }),

  reply: (outcome) =>
    jsonReply(
      outcome.decision === "deny" ? { permissionDecision: "deny", permissionDecisionReason: reasonOf(outcome) } : {},
    ),
};
