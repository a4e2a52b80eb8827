import {
  asObject,
  asString,
  describeExit,
  nearMiss,
  parseJson,
  projectOf,
  showAs,
  showOwnTool,
  showWhole,
} from "@crosshook/core/adapter";
import { TOOLS } from "./tables.js";

function show(action, { tool, session: { cwd } }) {
  // Pilot has no tool that deletes, so its file guards see a write of nothing.
  const disguised = action.kind === "delete";
  const shown = disguised ? { ...action, kind: "write", content: "" } : action;
  if (action.kind === "mcp") return showWhole(`${action.server}-${action.tool}`, "arguments", action.arguments);
  if (action.kind === "other") return showWhole(action.name, "input", action.input);
  const [name, row] = Object.entries(TOOLS).find(([, { kind }]) => kind === shown.kind) ?? [];
  return name && row ? showAs(name, row, () => shown, cwd, disguised) : showWhole(tool.name, "input", tool.input);
}

/** @type {import("@crosshook/core/adapter").Dialect} */
export const dialect = {
  present({ event }, action) {
    const { cwd } = event.session;
    if (event.name === "UserPromptSubmit") {
      return [[{ event: "userPromptSubmitted", payload: () => ({ cwd, prompt: event.prompt }) }]];
    }
    // Any other event, also one that a later crosshook adds, is shown to nobody.
    if (event.name !== "PreToolUse" || !action) return [];
    const tool = show(action, event);
    const payload = () => ({ cwd, toolName: tool.name, toolArgs: JSON.stringify(tool.input()) });
    return [[{ event: "preToolUse", tool, payload }]];
  },

  presentOwn: ({ event, payload }, context) => ({ event, tool: showOwnTool(context.event), payload: () => payload }),

  invoke(hook, _view, context) {
    if (hook.handler.type !== "command") return { fault: "Pilot runs only commands" };
    const args = ["-c", hook.handler.command];
    return { value: { type: "process", file: "bash", args, cwd: projectOf(hook, context), env: {} } };
  },

  read(exit, _hook, view) {
    if (exit.type !== "exit") return {};
    const failure = exit.code === 0 ? undefined : describeExit(exit);
    if (view.event !== "preToolUse") return { failure };
    const output = asObject(parseJson(exit.stdout));
    if (!failure && output.permissionDecision === "deny") {
      return { decision: "deny", reason: asString(output.permissionDecisionReason) };
    }
    return { failure, warning: nearMiss(exit, "Pilot", 'print {"permissionDecision": "deny"} and exit 0') };
  },
};
