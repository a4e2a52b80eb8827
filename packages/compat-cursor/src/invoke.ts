import { dirname } from "node:path";
import {
  asNumber,
  asObject,
  asString,
  type Env,
  type EventContext,
  type Hook,
  type Invocation,
  isInside,
  type JsonObject,
  projectOf,
  type Result,
  type Run,
  toolOf,
  type View,
  withArguments,
} from "@crosshook/core/adapter";
import { isStop } from "./events.ts";
import { VERSION } from "./payload.ts";

const DEFAULT_LOOP_LIMIT = 5;

/** With several repositories open, a file tool runs only the hooks of the one that holds the file. */
function belongsElsewhere({ source: { project } }: Hook, { event, folders }: EventContext): boolean {
  if (!project || event.session.roots.length < 2) return false;
  const paths = toolOf(event)?.actions.map((action) => ("path" in action ? action.path : undefined)) ?? [];
  const isElsewhere = (path?: string) =>
    !!path && !isInside(project, path) && folders.some((folder) => isInside(folder.path, path));
  return paths.length > 0 && paths.every(isElsewhere);
}

export function exclude(hook: Hook, view: View, context: EventContext): string | undefined {
  if (belongsElsewhere(hook, context)) return "the file belongs to another repository of the workspace";
  if (!isStop(view.event) || hook.entry.loop_limit === null) return undefined;
  const limit = asNumber(hook.entry.loop_limit) ?? DEFAULT_LOOP_LIMIT;
  return (asNumber(view.payload().loop_count) ?? 0) >= limit ? `it has reached its loop_limit of ${limit}` : undefined;
}

function workingFolder({ source }: Hook, event: string, project: string): string {
  if (source.plugin) return isStop(event) ? project : source.plugin.root;
  return source.scope === "user" || source.scope === "managed" ? dirname(source.migratedFrom ?? source.file) : project;
}

export function invoke(hook: Hook, view: View, context: EventContext): Result<Invocation> {
  const { handler, source } = hook;
  if (handler.type === "prompt")
    return { value: { ...handler, prompt: withArguments(handler.prompt, view.payload()) } };
  if (handler.type !== "command") return { fault: `Cursor has no hooks of type ${handler.type}` };
  const { origin, session } = context.event;
  const own = origin?.format === "cursor" ? origin.payload : {};
  const project = projectOf(hook, context);
  const env = {
    ...(asObject(context.memory.env) as Env),
    ...source.env,
    CURSOR_PROJECT_DIR: project,
    CLAUDE_PROJECT_DIR: project,
    CURSOR_VERSION: asString(own.cursor_version) ?? VERSION,
    CURSOR_USER_EMAIL: asString(own.user_email),
    CURSOR_TRANSCRIPT_PATH: session.transcripts?.cursor,
  };
  const command = handler.command.replace(
    /\$\{(?:CURSOR|CLAUDE)_PLUGIN_ROOT\}/g,
    (written) => source.plugin?.root ?? written,
  );
  // Cursor starts a login shell. Here the environment is the user's already, and a profile's greeting would refuse calls.
  const file = context.env.SHELL || "/bin/sh";
  return {
    value: { type: "process", file, args: ["-c", command], cwd: workingFolder(hook, view.event, project), env },
  };
}

/** Keeps the variables that `sessionStart` hooks answered, and whether subagents are gated at their calls. */
export function remember(runs: readonly Run[], { memory, event }: EventContext): JsonObject {
  const variables = runs.flatMap(({ answer }) => Object.entries(asObject(answer.extra?.env)));
  if (variables.length > 0) return { ...memory, env: { ...asObject(memory.env), ...Object.fromEntries(variables) } };
  const gated = event.name === "PreToolUse" && runs.some((run) => run.event === "subagentStart");
  return gated && !memory.subagentsGatedAtCall ? { ...memory, subagentsGatedAtCall: true } : memory;
}
