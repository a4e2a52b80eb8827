import { resolve } from "node:path";
import {
  asString,
  type EventContext,
  type Hook,
  type Invocation,
  lookUp,
  type Result,
  snakeName,
  type View,
} from "../adapter.ts";
import { commandFolder, ownVariables } from "./entries.ts";
import { workspaceRoot } from "./payload.ts";
import { expand, expandOnLoad, isShellLine, unsetVariables } from "./variables.ts";

const PRIVATE_RANGES = [
  "10.0.0.0/8",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "169.254.0.0/16",
  "100.64.0.0/10",
  "0.0.0.0/32",
  "::/128",
  "fe80::/10",
  "fc00::/7",
];

export function invoke(hook: Hook, view: View, context: EventContext): Result<Invocation> {
  const { handler, source } = hook;
  const { origin, session } = context.event;
  const cwd = source.project ?? context.gitRoot ?? context.start;
  const sent = origin?.format === "grok" ? asString(origin.payload.workspaceRoot) : undefined;
  const root = sent && resolve(sent) === cwd ? sent : workspaceRoot(cwd, context);
  const own = ownVariables(hook);
  const env = {
    ...own,
    GROK_HOOK_EVENT: snakeName(view.event),
    GROK_HOOK_NAME: hook.name,
    GROK_SESSION_ID: session.id,
    GROK_WORKSPACE_ROOT: root,
    CLAUDE_PROJECT_DIR: root,
  };
  const valueFor = (name: string) => lookUp(env, name) ?? lookUp(context.env, name);

  if (handler.type === "http") {
    const url = expand(expandOnLoad(handler.url, own, context.env), valueFor);
    if (!/^https:\/\//i.test(url)) return { fault: "Grok hooks post only to https:// addresses" };
    return { value: { type: "http", url, refusedRanges: PRIVATE_RANGES } };
  }
  if (handler.type !== "command") return { fault: `Grok has no hooks of type ${handler.type}` };
  const line = expandOnLoad(handler.command, own, context.env);
  if (!isShellLine(line)) {
    return {
      value: { type: "process", file: resolve(commandFolder(source, context.start), line), args: [], cwd, env },
    };
  }
  const unset = unsetVariables(line, (name) => valueFor(name) !== undefined);
  if (unset.length === 0) return { value: { type: "process", file: "/bin/sh", args: ["-c", line], cwd, env } };
  const names = unset.map((name) => `\${${name}}`).join(", ");
  return { fault: `hook not executed: required env var(s) not set: ${names}. Set it, or write \${${unset[0]}:-}` };
}
