import { basename, join } from "node:path";
import {
  asObject,
  type EventContext,
  type Hook,
  type Invocation,
  projectOf,
  type Result,
  type View,
} from "@crosshook/core/adapter";
import { geminiHome } from "./settings.ts";
import { fillOnLoad, fillOnRun, redactions } from "./variables.ts";

export function invoke(hook: Hook, _view: View, context: EventContext): Result<Invocation> {
  const { handler, source, entry } = hook;
  if (handler.type !== "command") return { fault: `Gemini CLI has no hooks of type ${handler.type}` };
  const { session, origin } = context.event;
  // Gemini never leaves its project folder, and refuses a call when a relative script is not found.
  const project = projectOf(hook, context);
  const plans = join(geminiHome(context), "tmp", basename(project), session.id, "plans");
  const variables = {
    GEMINI_PROJECT_DIR: project,
    GEMINI_CWD: project,
    CLAUDE_PROJECT_DIR: project,
    GEMINI_SESSION_ID: session.id,
    GEMINI_PLANS_DIR: (origin?.format === "gemini" && context.env.GEMINI_PLANS_DIR) || plans,
  };
  const folders: Record<string, string | undefined> = { extensionPath: source.plugin?.root, workspacePath: project };
  const load = (text: string) =>
    source.plugin
      ? text.replace(/\$\{(extensionPath|workspacePath|pathSeparator|\/)\}/g, (_written, name) => folders[name] ?? "/")
      : fillOnLoad(text, context.env);
  const own = Object.entries(asObject(entry.env)).map(([name, value]) => [name, load(String(value))]);
  const env = { ...redactions(context.env, context.settings.redaction), ...variables, ...Object.fromEntries(own) };
  const args = ["-c", fillOnRun(load(handler.command), variables)];
  return { value: { type: "process", file: "bash", args, cwd: project, env } };
}
