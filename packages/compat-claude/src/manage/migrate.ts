import { join } from "node:path";
import type { Destination, DiscoveryContext, Files, Hook, Migrator, Uncarried } from "@crosshook/core/adapter";
import { rulesFor } from "../events.ts";
import { claudeHome } from "../settings.ts";
import { CLAUDE_TOOLS } from "../tools.ts";

const OTHER_TOOLS =
  "Skill TaskCreate TaskUpdate TaskGet TaskList TaskStop TodoWrite EnterWorktree ExitWorktree CronCreate CronDelete CronList ScheduleWakeup SendMessage ListAgents Workflow ReportFindings ToolSearch AskUserQuestion ExitPlanMode";

const folderOf = ({ scope, folder }: Destination, context: DiscoveryContext) =>
  scope === "user" ? claudeHome(context) : join(folder, ".claude");

const fileOf = (destination: Destination, context: DiscoveryContext) =>
  join(folderOf(destination, context), destination.scope === "local" ? "settings.local.json" : "settings.json");

function frontMatterHooks(folder: string, files: Files): Uncarried[] {
  const inside = (name: string) => files.names(join(folder, name)).map((entry) => join(folder, name, entry));
  const pages = [
    ...inside("skills").map((skill) => join(skill, "SKILL.md")),
    ...inside("agents"),
    ...inside("commands"),
  ];
  return pages.flatMap((file) => {
    const text = file.endsWith(".md") ? files.text(file) : undefined;
    const head = /^---\r?\n.*?\n---/s.exec(text ?? "")?.[0] ?? "";
    const line = head.split("\n").findIndex((row) => row.startsWith("hooks:")) + 1;
    const message =
      "Hooks in front matter run only while Claude Code uses this file, and do not carry over. To run them always, move them to settings.json and migrate again.";
    return line > 0 ? { file, line, message } : [];
  });
}

function losses({ entry, event, handler }: Hook): string[] {
  const setsVariables =
    rulesFor(event).envFile && handler.type === "command" && handler.command.includes("CLAUDE_ENV_FILE");
  return [
    ...(entry.asyncRewake ? ["its exit 2 does not wake the model"] : []),
    ...(setsVariables ? ["what it writes to CLAUDE_ENV_FILE does not reach the agent's commands"] : []),
  ];
}

export const migrate: Migrator = {
  file: fileOf,
  handler: ({ command, timeoutS, failClosed }) => ({
    type: "command",
    command,
    timeout: timeoutS,
    onFailure: failClosed ? "block" : undefined,
  }),
  tools: [...Object.keys(CLAUDE_TOOLS), ...OTHER_TOOLS.split(" ")],
  losses,
  uncarried: (destination, context) =>
    destination.scope === "local" ? [] : frontMatterHooks(folderOf(destination, context), context.files),
};
