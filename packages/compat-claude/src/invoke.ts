import { resolve } from "node:path";
import {
  asObject,
  asString,
  asStrings,
  type Env,
  type EventContext,
  fillFrom,
  type Handler,
  type Hook,
  type Invocation,
  lookUp,
  parseJson,
  parseShell,
  projectOf,
  type Result,
  type View,
  withArguments,
} from "@crosshook/core/adapter";
import { conditionHolds, parseRule } from "./condition.ts";
import { rulesFor } from "./events.ts";
import { optionVariable } from "./plugins.ts";
import type { RunSettings } from "./settings.ts";
import { fitsWildcard } from "./wildcard.ts";

const PLACEHOLDER = /\$\{(CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT|CLAUDE_PLUGIN_DATA)\}|\$\{user_config\.([\w-]+)\}/g;

export function exclude(hook: Hook, view: View, context: EventContext): string | undefined {
  const { type } = hook.handler;
  const rules = rulesFor(view.event);
  if (type === "http" && (view.event === "SessionStart" || view.event === "Setup"))
    return `HTTP hooks are not called on ${view.event}`;
  if ((type === "prompt" || type === "agent") && !rules.asksModel) return `${type} hooks do not run on ${view.event}`;
  const rule = asString(hook.entry.if);
  if (!rule) return undefined;
  if (!rules.tool || !view.tool) return '"if" never holds on an event without a tool';
  const parsed = parseRule(rule);
  if (!parsed) return `its "if", ${JSON.stringify(rule)}, is not of the form Tool or Tool(pattern)`;
  return conditionHolds(parsed, view.tool, hook, context)
    ? undefined
    : `its "if", ${JSON.stringify(rule)}, does not hold`;
}

const withheld = new WeakMap<Env, Env>();

/** Claude keeps its telemetry settings from hooks. */
function withoutExporters(env: Env): Env {
  let unset = withheld.get(env);
  if (!unset) {
    unset = Object.fromEntries(
      Object.keys(env).flatMap((name) => (name.startsWith("OTEL_") ? [[name, undefined]] : [])),
    );
    withheld.set(env, unset);
  }
  return unset;
}

function variablesFor(hook: Hook, context: EventContext): Env {
  const { session, origin } = context.event;
  const own = origin?.format === "claude" ? origin.payload : undefined;
  return {
    ...withoutExporters(context.env),
    ...(context.settings as Partial<RunSettings>).env,
    ...hook.source.env,
    CLAUDE_PROJECT_DIR: projectOf(hook, context),
    CLAUDECODE: "1",
    CLAUDE_CODE_SESSION_ID: session.subagent?.parentId ?? session.id,
    CLAUDE_PID: (own && context.env.CLAUDE_PID) || String(process.pid),
    CLAUDE_EFFORT: asString(asObject(own?.effort).level),
    CLAUDE_ENV_FILE: undefined,
  };
}

/**
 * A hook runs where the agent is. But other agents start in subfolders, and move, where Claude would not, so under them
 * a script that is named from the project's root is still found.
 */
function workingFolder(words: () => readonly string[], hook: Hook, context: EventContext): string {
  const { event, files } = context;
  const [cwd, project] = [event.session.cwd, projectOf(hook, context)];
  if (cwd === project || event.origin?.format === "claude") return cwd;
  const isOnlyInProject = (word: string) =>
    files.kind(resolve(project, word)) === "file" && !files.kind(resolve(cwd, word));
  return words().some(isOnlyInProject) ? project : cwd;
}

const wordsOf = (line: string) =>
  parseShell(line)?.commands.flatMap(({ words }) => words.map(({ text }) => text)) ?? [];

const asksToDetach = (line: string) => asObject(line.includes('"async"') && parseJson(line)).async === true;

function invokeCommand(
  { command, args }: Extract<Handler, { type: "command" }>,
  hook: Hook,
  view: View,
  context: EventContext,
): Result<Invocation> {
  const env = variablesFor(hook, context);
  if (!env.CLAUDE_PLUGIN_ROOT && [command, ...(args ?? [])].some((text) => text.includes("${CLAUDE_PLUGIN_ROOT}"))) {
    return {
      fault: "it uses ${CLAUDE_PLUGIN_ROOT}, which only a plugin's hooks have; write the script's path instead",
    };
  }
  const cwd = workingFolder(() => (args ? [command, ...args] : wordsOf(command)), hook, context);
  const scratchFiles = rulesFor(view.event).envFile ? ["CLAUDE_ENV_FILE"] : undefined;
  const running = (file: string, words: readonly string[]): Result<Invocation> => ({
    value: { type: "process", file, args: words, cwd, env, scratchFiles, detachesOn: asksToDetach },
  });
  if (args) {
    const fill = (text: string) =>
      text.replace(
        PLACEHOLDER,
        (written, name?: string, option = "") => env[name ?? optionVariable(option)] ?? written,
      );
    return running(fill(command), args.map(fill));
  }
  if (hook.entry.shell !== "powershell") return running("/bin/sh", ["-c", command]);
  const script = command.replace(PLACEHOLDER, (written, name?: string) => (name ? `\${env:${name}}` : written));
  return running("pwsh", ["-NoProfile", "-NonInteractive", "-Command", script]);
}

function invokeHttp(url: string, hook: Hook, context: EventContext): Result<Invocation> {
  const { allowedUrls, allowedVariables } = context.settings as Partial<RunSettings>;
  if (allowedUrls && !allowedUrls.some((pattern) => fitsWildcard(pattern, url))) {
    return { fault: "its URL is not in allowedHttpHookUrls" };
  }
  const env = { ...context.env, ...variablesFor(hook, context) };
  const allowed = asStrings(hook.entry.allowedEnvVars).filter((name) => allowedVariables?.includes(name) ?? true);
  const fill = (value: string) =>
    value
      .replace(
        /\$([A-Za-z_]\w*)|\$\{([A-Za-z_]\w*)\}/g,
        (_written, bare?: string, name = bare) => (allowed.includes(name) && lookUp(env, name)) || "",
      )
      // A line break in a value would start another header.
      .replace(/[\r\n\0]/g, "");
  const headers = Object.entries(asObject(hook.entry.headers)).filter(
    ([name]) => !/^(content-length|transfer-encoding)$/i.test(name),
  );
  return {
    value: {
      type: "http",
      url,
      headers: Object.fromEntries(headers.map(([name, value]) => [name, fill(String(value))])),
    },
  };
}

export function invoke(hook: Hook, view: View, context: EventContext): Result<Invocation> {
  const { handler } = hook;
  switch (handler.type) {
    case "command":
      return invokeCommand(handler, hook, view, context);
    case "http":
      return invokeHttp(handler.url, hook, context);
    case "mcp_tool":
      return { value: { ...handler, input: asObject(fillFrom(view.payload(), handler.input)) } };
    case "prompt":
    case "agent":
      return { value: { ...handler, prompt: withArguments(handler.prompt, view.payload()) } };
    default:
      return { fault: `Claude Code has no hooks of type ${handler.type}` };
  }
}
