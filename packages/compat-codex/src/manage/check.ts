import { join } from "node:path";
import { type CheckedEvent, type Checker, type Hook, type IdleOption, strayFilesIn } from "@crosshook/core/adapter";
import { howToRefuse } from "../answer.ts";
import { CODEX_EVENTS, type CodexEvent, isStop, rulesFor } from "../events.ts";
import { enabledPlugins, installPath } from "../plugins.ts";
import { UNREVIEWED, UNTRUSTED_FOLDER } from "../review.ts";
import { layersOf } from "../settings.ts";
import { CODEX_TOOLS, toolSubjects } from "../tools.ts";
import { codexFolders, HOW_TO_REVIEW, PROJECT_FOLDER } from "./install.ts";

export const TOOL_NAMES: readonly string[] = [
  ...Object.keys(CODEX_TOOLS),
  "apply_patch",
  "update_plan",
  "list_mcp_resources",
  "list_mcp_resource_templates",
  "read_mcp_resource",
];

const VALUES: Readonly<Record<string, CheckedEvent["matches"]>> = {
  tool_name: "tool",
  agent_type: "text",
  source: ["startup", "resume", "clear", "compact", "fork"],
  trigger: ["manual", "auto"],
  reason: ["other"],
};

function describe(event: string, { matchOn, refusal }: CodexEvent): CheckedEvent {
  return {
    matches: matchOn === undefined ? undefined : VALUES[matchOn],
    howToRefuse: refusal && howToRefuse(event),
    loopFlag: isStop(event) ? "stop_hook_active" : undefined,
  };
}

function idleOptions({ entry, event, async, timeoutMs }: Hook): IdleOption[] {
  const idle: IdleOption[] = [];
  const add = (key: string, cause: string, remedy = "Remove it.") => idle.push({ key, cause, remedy });
  if (entry.async && !async) add("async", `"async" does nothing on ${event}.`);
  if (typeof entry.timeout === "number" && entry.timeout * 1000 > timeoutMs)
    add(
      "timeout",
      `Codex gives a ${event} hook at most 3 seconds.`,
      "Lower it, and leave slow work to a child process.",
    );
  if (entry.additionalContextLimit !== undefined && !rulesFor(event).context)
    add("additionalContextLimit", `"additionalContextLimit" does nothing on ${event}, which takes no context.`);
  return idle;
}

export const check: Checker = {
  events: Object.fromEntries(Object.entries(CODEX_EVENTS).map(([event, rules]) => [event, describe(event, rules)])),
  keys: {
    group: ["matcher", "hooks"],
    handler: "type command commandWindows timeout onFailure async additionalContextLimit server tool input".split(" "),
  },
  timeoutUnit: "seconds",
  tools: Object.fromEntries(TOOL_NAMES.map((name) => [name, toolSubjects(name).slice(1)])),
  mcp: { pattern: /^mcp__.+__./, example: "mcp__server__tool" },
  variables: ["CODEX_HOME", "CODEX_MANAGED_BY_NPM", "CODEX_MANAGED_PACKAGE_ROOT"],
  projectFolder: PROJECT_FOLDER,
  fields: "agent_id agent_type parent_tool_use_id workspace_cwd tool_target_is_remote review_only".split(" "),
  refusals: (hookEventName) => [
    {
      key: "permissionDecision",
      answer: { hookSpecificOutput: { hookEventName, permissionDecision: "deny", permissionDecisionReason: "No" } },
    },
    { key: "behavior", answer: { hookSpecificOutput: { hookEventName, decision: { behavior: "deny" } } } },
    { key: "decision", answer: { decision: "block", reason: "No" } },
    { key: "continue", answer: { continue: false } },
  ],
  idleAnswerKeys: {
    additionalContext: {
      unless: "hookEventName",
      remedy: 'Put it inside "hookSpecificOutput", beside "hookEventName".',
    },
    updatedInput: { unless: "permissionDecision", remedy: 'Put "permissionDecision": "allow" beside it.' },
    permissionDecision: { unless: "hookEventName", remedy: 'Put "hookEventName" beside it.' },
  },
  strayFiles: strayFilesIn(
    codexFolders,
    ["hooks/hooks.json", "hooks.jsonc", "hooks.toml", "settings.json", "config.json"],
    "hooks.json",
  ),
  missingPlugins: (context) =>
    [...enabledPlugins(layersOf(context))]
      .filter(([id]) => !installPath(id, context))
      .map(([name, { folder }]) => ({ name, file: join(folder, "config.toml"), path: ["plugins", name] })),
  idleOptions,
  ignoring(why) {
    if (why === UNREVIEWED) return { kind: "approval", remedy: HOW_TO_REVIEW };
    if (why === UNTRUSTED_FOLDER) return { kind: "approval", remedy: "Start Codex there, and trust the folder." };
    if (why.includes("onFailure")) return { kind: "flaw", remedy: 'Remove "onFailure".' };
    return why.includes("over the key") ? { kind: "flaw", remedy: "Remove that key." } : undefined;
  },
};
