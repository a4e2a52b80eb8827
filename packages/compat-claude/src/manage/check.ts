import {
  asString,
  type CheckedEvent,
  type Checker,
  type Hook,
  type IdleOption,
  settingsFolders,
  strayFilesIn,
} from "@crosshook/core/adapter";
import { howToRefuse } from "../answer.ts";
import { parseRule } from "../condition.ts";
import { CLAUDE_EVENTS, type ClaudeEvent, rulesFor } from "../events.ts";
import { isStop } from "../meaning.ts";
import { enabledPlugins, installPath } from "../plugins.ts";
import { claudeHome, settingsFiles } from "../settings.ts";
import { CLAUDE_TOOLS, isMcpName, toolSubjects } from "../tools.ts";

/** The tools that stand for no kind of action, with those that earlier releases had. */
const OTHER_TOOLS = `Skill TodoWrite TaskCreate TaskUpdate TaskGet TaskList TaskStop TaskOutput EnterWorktree
  ExitWorktree CronCreate CronDelete CronList ScheduleWakeup SendMessage ListAgents Workflow ReportFindings ToolSearch
  AskUserQuestion EnterPlanMode ExitPlanMode LSP ListMcpResourcesTool ReadMcpResourceTool TeamCreate TeamDelete
  BashOutput KillShell KillBash NotebookRead TodoRead SlashCommand`.split(/\s+/);
const TOOLS = [...Object.keys(CLAUDE_TOOLS), ...OTHER_TOOLS];

const VALUES: Readonly<Record<string, readonly string[]>> = {
  SessionStart: ["startup", "resume", "clear", "compact", "fork"],
  SessionEnd: ["clear", "resume", "logout", "prompt_input_exit", "other"],
  Setup: ["init", "maintenance"],
  PreCompact: ["manual", "auto"],
  PostCompact: ["manual", "auto"],
};

function describe(event: string, { matchOn, refusal }: ClaudeEvent): CheckedEvent {
  return {
    matches: matchOn === undefined ? undefined : matchOn === "tool_name" ? "tool" : (VALUES[event] ?? "text"),
    howToRefuse: refusal && howToRefuse(event),
    loopFlag: isStop(event) ? "stop_hook_active" : undefined,
  };
}

function idleOptions({ entry, event, matcher, once, async, failClosed }: Hook): IdleOption[] {
  const idle: IdleOption[] = [];
  const rule = asString(entry.if)?.trim();
  const tool = rule && parseRule(rule)?.name.match(/^[\w-]+$/)?.[0];
  const isList = rule && /\)\s*(?:\|\|?|&&|,)\s*[A-Z]\w*\(/.test(rule);
  const isKnown = tool && (TOOLS.includes(tool) || isMcpName(tool));
  if (rule && rulesFor(event).tool && (!isKnown || isList)) {
    idle.push({
      key: "if",
      cause: `"if" takes one rule about one of Claude Code's tools, so ${JSON.stringify(rule)} does not hold as meant.`,
      remedy: 'Write a rule such as "Bash(git *)", and one handler for each rule.',
      fatal: !tool || (!isKnown && TOOLS.some((known) => known.toLowerCase() === tool.toLowerCase())),
    });
  }
  const selected =
    matcher.kind === "names"
      ? TOOLS.map(toolSubjects).filter((names) => names.some((name) => matcher.names.includes(name)))
      : [];
  if (
    isKnown &&
    !isList &&
    rulesFor(event).tool &&
    selected.length > 0 &&
    TOOLS.includes(tool) &&
    !selected.flat().includes(tool)
  ) {
    const cause = `"if" is about ${tool}, which the matcher does not select, so this hook never runs.`;
    idle.push({ key: "if", cause, remedy: `Add ${tool} to the matcher, or correct the rule.`, fatal: true });
  }
  if (entry.once && !once) {
    const remedy = "Remove it, or have the script remember that it has run.";
    idle.push({ key: "once", cause: '"once" works only in a skill, so this hook runs every time.', remedy });
  }
  if (entry.onFailure === "block" && !failClosed) {
    const cause = `"onFailure" does nothing ${async ? "for a hook in the background" : `on ${event}`}.`;
    idle.push({ key: "onFailure", cause, remedy: async ? "Run the hook in the foreground." : "Remove it." });
  }
  return idle;
}

export const check: Checker = {
  events: Object.fromEntries(Object.entries(CLAUDE_EVENTS).map(([event, rules]) => [event, describe(event, rules)])),
  keys: {
    group: ["matcher", "hooks"],
    handler: `type command args shell timeout if once async asyncRewake onFailure url headers allowedEnvVars server tool
      input prompt model continueOnBlock`.split(/\s+/),
  },
  timeoutUnit: "seconds",
  tools: Object.fromEntries(TOOLS.map((name) => [name, toolSubjects(name).slice(1)])),
  mcp: { pattern: /^mcp__.+__./, example: "mcp__server__tool" },
  conditionKey: "if",
  variables: ["AI_AGENT", "CLAUDE_CODE_ENTRYPOINT", "CLAUDE_CODE_REMOTE", "CLAUDE_EFFORT"],
  projectFolder: '"$CLAUDE_PROJECT_DIR"',
  fields: ["agent_id", "agent_type", "source", "session_title", "attachments", "permission_suggestions"],
  refusals: (hookEventName) => [
    {
      key: "permissionDecision",
      answer: { hookSpecificOutput: { hookEventName, permissionDecision: "deny", permissionDecisionReason: "No" } },
    },
    { key: "behavior", answer: { hookSpecificOutput: { hookEventName, decision: { behavior: "deny" } } } },
    { key: "decision", answer: { decision: "block", reason: "No" } },
    { key: "continue", answer: { continue: false } },
  ],
  answerKeys: {
    rewrite: ["updatedInput"],
    context: ["additionalContext"],
    replace: ["updatedToolOutput", "updatedMCPToolOutput"],
  },
  idleAnswerKeys: Object.fromEntries(
    ["additionalContext", "updatedInput"].map((key) => [
      key,
      { unless: "hookEventName", remedy: 'Put it inside "hookSpecificOutput", beside "hookEventName".' },
    ]),
  ),
  strayFiles: strayFilesIn(
    settingsFolders(claudeHome, ".claude"),
    ["hooks.json", "hooks/hooks.json", "hooks/settings.json", "settings.jsonc", "setting.json"],
    "settings.json",
  ),
  missingPlugins: (context) =>
    [...enabledPlugins(settingsFiles(context))]
      .filter(([id]) => context.files.kind(installPath(id, context) ?? "") !== "folder")
      .map(([name, { source }]) => ({ name, file: source.file, path: ["enabledPlugins", name] })),
  idleOptions,
  ignoring: (why) => (why.includes("only when it starts") ? { kind: "harmless" } : undefined),
  heardInBackground: ({ entry }) => entry.asyncRewake === true,
};
