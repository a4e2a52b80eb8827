import {
  asObject,
  type EventContext,
  fillFrom,
  type Hook,
  type Invocation,
  isInside,
  projectOf,
  type Result,
  startOf,
  type View,
} from "@crosshook/core/adapter";

const PLUGIN_FOLDER = /\$\{((?:CLAUDE_)?PLUGIN_(?:ROOT|DATA))\}/g;

/** Codex takes the account's shell whatever SHELL says. `node:os` is loaded late, since few events start a hook. */
function accountShell(): string {
  try {
    const { shell } = process.getBuiltinModule("node:os").userInfo();
    if (shell && /\/(?:ba|z)?sh$/.test(shell)) return shell;
  } catch {
    // In a container the user may have no account.
  }
  return "/bin/sh";
}

export function invoke(hook: Hook, view: View, context: EventContext): Result<Invocation> {
  const { handler, source } = hook;
  if (handler.type === "mcp_tool")
    return { value: { ...handler, input: asObject(fillFrom(view.payload(), handler.input)) } };
  if (handler.type !== "command") return { fault: `Codex has no hooks of type ${handler.type}` };
  const env = source.env ?? {};
  const command = handler.command.replace(PLUGIN_FOLDER, (written, name: string) => env[name] ?? written);
  // A hook from another repository of the host's workspace has never run anywhere but there.
  const project = projectOf(hook, context);
  const cwd = isInside(project, context.start) ? startOf(context.event.session) : project;
  return { value: { type: "process", file: accountShell(), args: ["-c", command], cwd, env } };
}
